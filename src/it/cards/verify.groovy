assert (new File(basedir, 'build.log').text =~ /300 by 450 from .*-cards\.jar!/).count == 51

def library = new File(basedir, 'build.log').text.find(/from jar:file:(.*)-cards\.jar!/) { all, path -> path }
def file = new File(new URI("file:${library}.jar"))
assert file.length() <= 2 * 1024 * 1024
assert new java.util.zip.ZipFile(file).withCloseable { jar -> jar.entries().toList().every { !(it.name =~ /\.(png|svg)$/) } }
