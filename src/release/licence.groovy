// Puts the licence in each jar that lacks it, before the jars are signed. The Javadoc plugin has no setting for that.
import java.nio.file.FileSystems
import java.nio.file.Files

for (artifact in [project.artifact] + project.attachedArtifacts) {
    FileSystems.newFileSystem(artifact.file.toPath()).withCloseable { jar ->
        def licence = jar.getPath('META-INF/LICENSE')
        if (!Files.exists(licence)) {
            Files.copy(session.request.multiModuleProjectDirectory.toPath().resolve('LICENSE'), licence)
        }
    }
}
