const jobs = ['saw', 'sand', 'glue', 'oil', 'wax'];

function workSome() {
  jobs.splice(0, 2).forEach((job) => console.log(job));
  if (jobs.length > 0) setTimeout(workSome, 0);
}

setTimeout(() => console.log('knock'), 0);
workSome();
console.log('rest');
