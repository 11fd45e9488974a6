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
  <artifactId>hwatu-rules-jackson</artifactId>
  <version>1.3.0</version>

  <name>hwatu-rules-jackson</name>
  <description>Teaches Jackson 2 and Jackson 3 the cards, wins, bills and views of hwatu-rules, and refuses the values that hold secrets.</description>
  <licenses>
    <license><name>MIT</name><url>https://opensource.org/license/mit</url></license>
  </licenses>
  <!-- The library's release passes these on: see docs/contributing/releasing.md. -->
  <url>${release.url}</url>
  <scm>
    <url>${release.url}</url>
    <connection>scm:git:${release.git}</connection>
  </scm>
  <developers>
    <developer><name>${release.developer}</name><email>${release.email}</email></developer>
  </developers>

  <properties>
    <project.build.outputTimestamp>2027-01-02T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <dependencies>
    <!-- A program brings the Jackson that it uses. -->
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>3.3.0</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource>
        <directory>${project.basedir}/..</directory>
        <includes><include>LICENSE</include></includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
            <!-- A module-info would provide a service of each Jackson, and Java would then not start without both. -->
            <manifestEntries><Automatic-Module-Name>io.github.hwatu.jackson</Automatic-Module-Name></manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <!-- The parent is neither installed nor published, so the pom that users get must stand alone. -->
        <groupId>org.codehaus.mojo</groupId><artifactId>flatten-maven-plugin</artifactId><version>1.7.3</version>
        <configuration>
          <flattenMode>ossrh</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
        <executions><execution><phase>process-resources</phase><goals><goal>flatten</goal></goals></execution></executions>
      </plugin>
      <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Builds and runs the projects under src/it that use this module. -->
      <id>consumers</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId><version>3.10.1</version>
            <configuration>
              <projectsDirectory>${project.basedir}/../src/it</projectsDirectory>
              <pomIncludes>
                <pomInclude>jackson-module-path/pom.xml</pomInclude>
                <pomInclude>spring-boot/pom.xml</pomInclude>
              </pomIncludes>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
              <settingsFile>${project.basedir}/../src/it/settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <postBuildHookScript>verify</postBuildHookScript>
              <streamLogsOnFailures>true</streamLogsOnFailures>
              <failIfNoProjects>true</failIfNoProjects>
            </configuration>
            <executions><execution><goals><goal>install</goal><goal>run</goal></goals></execution></executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- The library's release runs this, and uploads the signed files together with its own. -->
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId><version>3.4.0</version>
            <executions><execution><goals><goal>jar-no-fork</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId><version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <quiet>true</quiet>
              <notimestamp>true</notimestamp>
            </configuration>
            <executions><execution><goals><goal>jar</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId><version>3.2.8</version>
            <executions><execution><goals><goal>sign</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.gmavenplus</groupId><artifactId>gmavenplus-plugin</artifactId><version>5.1.0</version>
            <dependencies><dependency><groupId>org.apache.groovy</groupId><artifactId>groovy</artifactId><version>5.1.3</version></dependency></dependencies>
            <executions>
              <execution>
                <phase>process-resources</phase><goals><goal>execute</goal></goals>
                <configuration><scripts><script>${project.basedir}/../src/release/group.groovy</script></scripts></configuration>
              </execution>
              <execution>
                <id>licence</id><phase>post-integration-test</phase><goals><goal>execute</goal></goals>
                <configuration><scripts><script>${project.basedir}/../src/release/licence.groovy</script></scripts></configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
