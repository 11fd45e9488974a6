def log = new File(basedir, 'build.log').text
assert log.contains('[pibak, gwangbak, nagari, 8000]')
assert log =~ /PassesNull.kt.*Null cannot be a value of a non-null type/
