// Adds the Jackson module's signed files to the library's. They are then one bundle, and Central takes both or neither.
// The library is a jar, so Maven does not let it have the module in its reactor.
import java.security.MessageDigest
import org.apache.maven.artifact.DefaultArtifact
import org.apache.maven.artifact.handler.DefaultArtifactHandler
import org.apache.maven.project.MavenProject

def module = new MavenProject(groupId: project.groupId, artifactId: 'hwatu-rules-jackson', version: project.version)

def fileOf = { classifier, type ->
    new File(project.basedir, "jackson/target/$module.artifactId-$module.version${classifier ? "-$classifier" : ''}.$type")
}
def attach = { String classifier, String type ->
    def artifact = new DefaultArtifact(
            module.groupId, module.artifactId, module.version, null, type, classifier, new DefaultArtifactHandler(type))
    artifact.file = fileOf(classifier, type)
    assert artifact.file.isFile()
    project.addAttachedArtifact(artifact)
}

[['', 'pom'], ['', 'jar'], ['sources', 'jar'], ['javadoc', 'jar']].each { classifier, type ->
    attach(classifier, type)
    attach(classifier, "${type}.asc")
    // The publishing plugin makes checksums only in the library's own folder.
    [md5: 'MD5', sha1: 'SHA-1'].each { suffix, algorithm ->
        def checksum = MessageDigest.getInstance(algorithm).digest(fileOf(classifier, type).bytes)
        fileOf(classifier, "${type}.$suffix").text = checksum.encodeHex().toString()
        attach(classifier, "${type}.$suffix")
    }
}

// Staging leaves a maven-metadata file in each artifact's folder, which is no part of a bundle. The plugin deletes only those of
// the project and of its parents.
project.parent = module
