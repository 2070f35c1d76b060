async function reachable(hosts, ping) {
  // First wait for every answer; then filter, which is synchronous.
  const answers = await Promise.all(hosts.map((host) => ping(host)));
  return hosts.filter((_, index) => answers[index]);
}
