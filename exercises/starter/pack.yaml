format: 2

# `loopquiz bank check` asks for a translation into each of these. Keep only the ones that you write.
languages: [en, zh-CN]
