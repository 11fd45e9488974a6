assert new File(basedir, 'build.log').text.contains('Chromium printed what the JVM does')
