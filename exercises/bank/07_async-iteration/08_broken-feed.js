async function* feed() {
  yield 'news';
  throw new Error('cut');
}

(async () => {
  const stories = feed();
  try {
    for await (const story of stories) console.log(story);
    console.log('end');
  } catch (error) {
    console.log(error.message);
  }
  console.log((await stories.next()).done);
})();
