assert new File(basedir, 'build.log').text.contains('The shrunk app printed what the JVM does')
