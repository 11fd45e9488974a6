for (build in ['Wasm', 'JavaScript']) {
    assert new File(basedir, 'build.log').text =~ /$build printed what the JVM does: \{bill=\d+, round=\d+, sheet=\d+/
}
assert new File(basedir, 'target/everything/classes.wasm').length() > new File(basedir, 'target/page/classes.wasm').length()
