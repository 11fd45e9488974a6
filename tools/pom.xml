<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.hwatu</groupId>
    <artifactId>hwatu-projects</artifactId>
    <version>0-SNAPSHOT</version>
    <relativePath>../projects.xml</relativePath>
  </parent>
  <artifactId>hwatu-tools</artifactId>
  <description>The benchmarks, the trainer and the fuzzers. See docs/contributing.md.</description>

  <dependencies>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
    <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>1.37</version></dependency>
    <dependency><groupId>com.code-intelligence</groupId><artifactId>jazzer</artifactId><version>0.30.0</version><scope>runtime</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>1.37</version></path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <!-- The tools read the library's frozen files, so their tests start in its folder, as they themselves do. -->
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration><workingDirectory>${project.basedir}/..</workingDirectory></configuration>
      </plugin>
    </plugins>
  </build>
</project>
