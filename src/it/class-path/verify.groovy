assert new File(basedir, 'build.log').text.contains('[unreadable, not-your-turn, accepted, stale-step]')
