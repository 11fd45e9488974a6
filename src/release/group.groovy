// Maven wants a constant for a group, but the one that is published is the owner's to supply. So this gives it to the flattened
// pom and to the project, before any jar is attached.
def group = session.userProperties.getProperty('release.group') ?: project.properties.getProperty('release.group')
def pom = project.file
assert pom.parentFile == new File(project.build.directory) : 'the pom has not been flattened yet'

pom.setText(pom.getText('UTF-8').replaceFirst('<groupId>[^<]*</groupId>', "<groupId>$group</groupId>"), 'UTF-8')
project.groupId = group
project.artifact.groupId = group
