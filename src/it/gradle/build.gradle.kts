plugins { application }

// The Maven build gives the repository that it has installed the jar in, and the version.
repositories { maven { url = file(providers.gradleProperty("repository").get()).toURI() } }

dependencies {
    implementation(
        "io.github.hwatu:hwatu-rules:${providers.gradleProperty("libraryVersion").get()}"
    )
}

sourceSets.main {
    java.srcDir("../tour")
    java.include("tour/Tour.java")
}

tasks.withType<JavaCompile> {
    options.encoding = "UTF-8"
    options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror"))
}

application { mainClass = "tour.Tour" }

layout.buildDirectory = file("../../../target/gradle/build")
