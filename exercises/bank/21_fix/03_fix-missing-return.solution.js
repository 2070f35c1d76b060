function postsOf(name, findUser, loadPosts) {
  return findUser(name)
    .then((user) => {
      // The chain waits only for a promise that is returned.
      return loadPosts(user.id);
    })
    .then((posts) => ({ name, posts }));
}
