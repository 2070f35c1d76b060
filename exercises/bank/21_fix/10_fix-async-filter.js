async function reachable(hosts, ping) {
  return hosts.filter(async (host) => await ping(host));
}
