def log = new File(basedir, 'build.log').text
assert log.count('Round over (') == 2
assert log.contains('In the module io.github.hwatu')
