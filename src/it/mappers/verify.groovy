assert new File(basedir, 'build.log').text.contains('came back: [matgo, gostop, gwangpalgi, ppong]')
