assert new File(basedir, 'build.log').text.contains('Chromium printed what the JVM does')
assert new File(basedir, 'target/everything/classes.wasm').length() > new File(basedir, 'target/page/classes.wasm').length()
