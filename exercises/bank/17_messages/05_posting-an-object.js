const { port1, port2 } = new MessageChannel();
const score = { goals: 1 };

port2.onmessage = ({ data }) => console.log('m' + data.goals);
port1.postMessage(score);
Promise.resolve(score).then((data) => console.log('p' + data.goals));

score.goals = 2;
