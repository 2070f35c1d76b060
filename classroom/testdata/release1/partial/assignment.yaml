# A loopquiz assignment. Keep it: grading needs it. It lists the class, so do not publish it.
# You may edit the title, scoring, feedback and points. Leave the rest as it is.
format: 1
title: Week 2
language: en
scoring: partial
feedback: first-difference
options: {count: "5", points: '1,2,1.500000,1,3', seed: "11", title: Week 2, variants: "3"}
salt: 311490e256206e32fc10515de1357314
questions:
  - exercise: each-inside-the-other
    topic: promises
    level: 1
    model: browser
    points: 1
    variants:
      - file: promises-0383ba2257.js
        fingerprint: 37a9e7adaa89e4cf8ca058e315f50909
        program: |
          Promise.resolve().then(() => console.log('grade'));

          Promise.resolve()
            .then(() => console.log('room'))
            .then(() => console.log('tutor'));

          console.log('notes');

          new Promise((resolve) => {
            resolve(Promise.resolve());
          }).then(() => console.log('essay'));
      - file: promises-f37e50beb8.js
        fingerprint: 1a91d3cb3617d157160f403630b9b63f
        program: |
          console.log('moon');

          new Promise((resolve) => {
            console.log('snow');
            resolve(Promise.resolve());
          }).then(() => console.log('pollen'));

          Promise.resolve()
            .then(() => console.log('tide'))
            .then(() => console.log('frost'));
      - file: promises-e0999efe2d.js
        fingerprint: 34593043dc1029f5effc90243636f795
        program: |
          Promise.resolve()
            .then(() => {
              return Promise.resolve();
            })
            .then(() => console.log('coach'));

          Promise.resolve()
            .then(() => console.log('pulse'))
            .then(() => console.log('weight'))
            .then(() => console.log('steps'));

          console.log('goal');
  - exercise: wrapped-in-a-function
    topic: closures
    level: 2
    model: browser
    points: 2
    variants:
      - file: closures-38ba349e79.js
        fingerprint: 43b4fe6b4654f5a785fd1fda0c0887d1
        program: |
          for (var i = 0; i < 3; i++) {
            setTimeout(() => console.log('reply', i), 0);
          }

          setTimeout(() => console.log('spam'), 0);
          setTimeout(() => console.log('sender'), 0);
          console.log('folder');

          let selected = 'archive';
          Promise.resolve().then(() => console.log(selected));
          selected = 'inbox';
      - file: closures-3e8d754f7e.js
        fingerprint: 2109f020de581cb448eb9560529d099a
        program: |
          for (var i = 0; i < 2; i++) {
            Promise.resolve().then(() => console.log('invite', i));
          }

          Promise.resolve().then(() => {
            console.log('status');
            setTimeout(() => console.log('emoji'), 300);
          });

          setTimeout(() => console.log('draft'), 0);
          console.log('sticker');
          setTimeout(() => console.log('profile'), 400);
      - file: closures-dfec5606aa.js
        fingerprint: 38056d27ceff7b1a1ca3136c21e9a951
        program: |
          console.log('book');

          for (var i = 0; i < 2; i++) {
            setTimeout(() => console.log('exam', i), 0);
            console.log('lab', i);
          }

          console.log('grade');
          setTimeout(() => console.log('course'), 0);
  - exercise: baker-and-eater
    topic: async-iteration
    level: 1
    model: browser
    points: 1.5
    variants:
      - file: async-iteration-f283a30417.js
        fingerprint: e8853b3bedb21519d8d25060a7d366c5
        program: |
          async function* alarmSource() {
            console.log('alarm');
            yield 'kettle';
            console.log('meter');
          }

          async function showGarage() {
            for await (const item of alarmSource()) {
              console.log(item);
            }
          }

          showGarage();
          setTimeout(() => console.log('garage'), 0);
          console.log('heater');
      - file: async-iteration-9925ab8652.js
        fingerprint: 76f405a6ab008231c3b132a3224643d6
        program: |
          const items = ['story', 'footer'];

          async function showAuthor() {
            for (const item of items) {
              console.log(item);
              await Promise.resolve();
            }
            console.log('author');
          }

          Promise.resolve().then(() => console.log('comment'));
          showAuthor();
          console.log('theme');
      - file: async-iteration-e3b0b08911.js
        fingerprint: 32a28f46f59b75a1ef87ad44a01ad4c0
        program: |
          async function* fanSource() {
            console.log('fan');
            yield 'kettle';
            console.log('lock');
          }

          async function showMeter() {
            for await (const item of fanSource()) {
              console.log(item);
            }
          }

          showMeter();
          queueMicrotask(() => console.log('meter'));
          console.log('garage');
  - exercise: awaiting-a-tick
    topic: ticks
    level: 3
    model: node
    points: 1
    variants:
      - file: ticks-db77d4585a.js
        fingerprint: af4a952a1165e348dc0232a927b4d905
        program: |
          process.nextTick(() => {
            queueMicrotask(() => {
              Promise.resolve().then(() => console.log('salad'));
              console.log('bread');
            });
            console.log('noodles');
          });

          console.log('pasta');

          Promise.resolve().then(() => {
            console.log('oven');
            process.nextTick(() => {
              console.log('tea');
              process.nextTick(() => console.log('recipe'));
            });
          });

          Promise.resolve().then(() => console.log('sauce'));
          console.log('spice');
      - file: ticks-1ac1ab51f6.js
        fingerprint: 869912488823fd9f7dad4f0045ae9676
        program: |
          Promise.resolve().then(() => {
            console.log('avatar');
            Promise.resolve().then(() => console.log('profile'));
            Promise.resolve().then(() => {
              console.log('friend');
              process.nextTick(() => console.log('voice'));
            });
          });

          process.nextTick(() => console.log('emoji'));
          console.log('invite');

          Promise.resolve().then(() => {
            console.log('topic');
            process.nextTick(() => {
              console.log('status');
              Promise.resolve().then(() => console.log('group'));
            });
          });
      - file: ticks-adfc33ab31.js
        fingerprint: b8b8fe94f6d855a84077584672a5fec2
        program: |
          console.log('status');
          setTimeout(() => console.log('avatar'), 0);

          queueMicrotask(() => {
            Promise.resolve().then(() => {
              Promise.resolve().then(() => console.log('topic'));
              console.log('friend');
            });
            process.nextTick(() => console.log('voice'));
            console.log('group');
          });

          Promise.resolve().then(() => {
            process.nextTick(() => {
              process.nextTick(() => console.log('sticker'));
              console.log('photo');
            });
            console.log('profile');
          });
  - exercise: tasks-with-priorities
    topic: messages
    level: 2
    model: browser
    points: 3
    variants:
      - file: messages-ee25129f04.js
        fingerprint: ec95b4ab0539d5552083d4bb6a01dfc7
        program: |
          const channel = new MessageChannel();

          channel.port1.onmessage = (event) => console.log(event.data);

          Promise.resolve().then(() => console.log('filter'));

          Promise.resolve()
            .then(() => console.log('subject'))
            .then(() => console.log('sender'));

          console.log('draft');
          channel.port2.postMessage('spam');

          Promise.resolve().then(() => {
            console.log('contact');
            Promise.resolve().then(() => console.log('folder'));
          });
      - file: messages-29fa766959.js
        fingerprint: 1422a5c8f872669219f85d95142cc8c1
        program: |
          fetch('/data.json').then(() => console.log('noodles'));
          console.log('pasta');

          Promise.resolve().then(() => {
            Promise.resolve().then(() => console.log('spice'));
            queueMicrotask(() => console.log('oven'));
            console.log('recipe');
          });

          Promise.resolve().then(() => console.log('soup'));
          console.log('sauce');
      - file: messages-fca996a490.js
        fingerprint: f3e0eaf9ee781adee60b7f89705753dc
        program: |
          new Promise((resolve) => {
            console.log('invite');
            resolve();
          }).then(() => console.log('avatar'));

          console.log('status');

          fetch('/data.json').then(() => {
            console.log('topic');
            setTimeout(() => console.log('friend'), 0);
          });

          new Promise((resolve) => {
            console.log('voice');
            resolve();
          }).then(() => console.log('sticker'));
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
