# A loopquiz assignment. Keep it: grading needs it. It lists the class, so do not publish it.
# You may edit the title, scoring, feedback and points. Leave the rest as it is.
format: 1
title: Week 1
language: en
scoring: partial
feedback: first-difference
salt: 5c1e0d6b8a7f4e32b9d04a6c71f8e2d3
questions:
  - exercise: timer-last
    topic: timers
    level: 1
    model: node
    points: 1
    variants:
      - file: timer-last-1.js
        fingerprint: 8020d8b976401f941bba98ea1fb63944
        program: |
          setTimeout(() => console.log('pear'), 0);
          console.log('apple');
      - file: timer-last-2.js
        fingerprint: 62de2a875c6f4c3f16621a777b4efd83
        program: |
          setTimeout(() => console.log('plum'), 0);
          console.log('fig');
  - exercise: promise-first
    topic: promises
    level: 1
    model: node
    points: 2
    variants:
      - file: promise-first-1.js
        fingerprint: 18b106a0748588bb946ac5888b727339
        program: |
          console.log('north');
          setTimeout(() => console.log('west'), 0);
          Promise.resolve().then(() => console.log('south'));
          console.log('east');
      - file: promise-first-2.js
        fingerprint: d7a781c7ad1df90741ade55ecfcacd56
        program: |
          setTimeout(() => console.log('winter'), 0);
          console.log('spring');
          Promise.resolve().then(() => console.log('autumn'));
          console.log('summer');
  - exercise: tick-first
    topic: ticks
    level: 1
    model: node8
    points: 1
    variants:
      - file: tick-first-1.js
        fingerprint: 8c515ba1179a269c678e6733a271659d
        program: |
          Promise.resolve().then(() => console.log('月'));
          process.nextTick(() => console.log('日'));
      - file: tick-first-2.js
        fingerprint: a8d1a8458fc4c3c0a95b805b2f1f43fb
        program: |
          Promise.resolve().then(() => console.log('水'));
          process.nextTick(() => console.log('山'));
students:
  - id: "007"
    name: Student A
    also:
      - a@example.edu
      - student-a
  - id: ann
    name: Student B
    also:
      - b@example.edu
  - id: 学生/甲
    name: 学生甲
    folder: 学生_甲_4827bd
