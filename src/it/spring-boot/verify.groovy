def log = new File(basedir, 'build.log').text
assert log =~ /Spring Boot 4\S+ answered all four/
assert log =~ /Spring Boot 3\S+ answered all four/
