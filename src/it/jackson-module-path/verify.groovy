def log = new File(basedir, 'build.log').text
assert log.contains('module tools.jackson.databind wrote ["1G","3G"]')
assert log.contains('module com.fasterxml.jackson.databind wrote ["1G","3G"]')
