# 这是一份 loopquiz 作业。评分要用到它，请妥善保存。其中有全班名单，请勿公开。
# 可以修改 title、scoring、feedback 和 points，其余内容请保持原样。
format: 1
title: 第三周
language: zh-CN
scoring: exact
feedback: first-difference
options: {count: "3", model: browser, same: "true", scoring: exact, seed: "12", title: 第三周}
salt: 412a1ec3f416b0a0019df9f52885ae81
questions:
  - exercise: between-timers
    topic: promises
    level: 1
    model: browser
    points: 1
    variants:
      - file: between-timers.js
        fingerprint: cd16d369388dee20fdc271d206941643
        program: |
          setTimeout(() => {
            console.log('cat');
            Promise.resolve()
              .then(() => console.log('purr'))
              .then(() => console.log('nap'));
          }, 0);

          setTimeout(() => console.log('dog'), 0);
  - exercise: loop-with-while
    topic: closures
    level: 2
    model: browser
    points: 1
    variants:
      - file: loop-with-while.js
        fingerprint: 7b208bf01c19106669b5ede2cb546a2f
        program: |
          let page = 0;

          while (page < 2) {
            const copy = page;
            Promise.resolve().then(() => console.log('p' + page, 'c' + copy));
            page++;
          }
  - exercise: posting-an-object
    topic: messages
    level: 2
    model: browser
    points: 1
    variants:
      - file: posting-an-object.js
        fingerprint: ed7ddf563fe44de2501d7e0bb2afdfe5
        program: |
          const { port1, port2 } = new MessageChannel();
          const score = { goals: 1 };

          port2.onmessage = ({ data }) => console.log('m' + data.goals);
          port1.postMessage(score);
          Promise.resolve(score).then((data) => console.log('p' + data.goals));

          score.goals = 2;
students:
  - id: s01
    name: Student A
    also:
      - a@example.edu
  - id: s02
    name: Student B
    also:
      - b@example.edu
  - id: s03
    name: Student C
    also:
      - c@example.edu
  - id: s04
    name: Student D
    also:
      - d@example.edu
  - id: s05
    name: 学生甲
    also:
      - e@example.edu
  - id: s06
    name: 学生乙
    also:
      - f@example.edu
  - id: s07
    name: Student G
    also:
      - g@example.edu
  - id: s08
    name: Student H
    also:
      - h@example.edu
