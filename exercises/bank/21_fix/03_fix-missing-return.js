function postsOf(name, findUser, loadPosts) {
  return findUser(name)
    .then((user) => {
      loadPosts(user.id);
    })
    .then((posts) => ({ name, posts }));
}
