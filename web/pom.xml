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
  <artifactId>hwatu-web</artifactId>
  <description>The web page, which is built in target/page of the library's folder. See docs/optional/web.md.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <page>${project.build.directory}/page</page>
  </properties>

  <dependencies>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-classlib</artifactId><version>${teavm.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-jso</artifactId><version>${teavm.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>page</id>
            <phase>process-resources</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration>
              <outputDirectory>${page}</outputDirectory>
              <resources>
                <resource><directory>page</directory><excludes><exclude>**/*.ts</exclude></excludes></resource>
                <resource><directory>../src/cards</directory><includes><include>*.svg</include></includes><targetPath>cards</targetPath></resource>
                <resource><directory>..</directory><includes><include>LICENSE</include></includes></resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <!-- For its reader of the test vectors. -->
            <id>tour</id><goals><goal>add-test-source</goal></goals>
            <configuration><sources><source>../src/it/tour</source></sources></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <mainClass>page.Bridge</mainClass>
          <targetDirectory>${page}/engine</targetDirectory>
        </configuration>
        <executions>
          <execution>
            <id>wasm</id><phase>process-classes</phase>
            <goals><goal>compile</goal></goals>
            <configuration><targetType>WEBASSEMBLY_GC</targetType></configuration>
          </execution>
          <execution>
            <!-- Not minified, so that serve.WasmRuntime can tell its calls apart. -->
            <id>wasm-runtime</id><phase>process-classes</phase>
            <goals><goal>copy-webassembly-gc-runtime</goal></goals>
            <configuration><minified>false</minified><targetDirectory>${project.build.directory}/teavm</targetDirectory></configuration>
          </execution>
          <execution>
            <id>javascript</id><phase>process-classes</phase>
            <goals><goal>compile</goal></goals>
            <configuration><targetType>JAVASCRIPT</targetType><optimizationLevel>ADVANCED</optimizationLevel><minifying>true</minifying></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>fixed-functions</id><phase>process-classes</phase><goals><goal>exec</goal></goals>
            <configuration><skip>false</skip><commandlineArgs>-classpath %classpath serve.WasmRuntime web/target/teavm/classes.wasm-runtime.js web/target/page/engine/classes.wasm-runtime.js</commandlineArgs></configuration>
          </execution>
          <execution>
            <id>pack</id><phase>process-classes</phase><goals><goal>exec</goal></goals>
            <configuration><skip>false</skip><commandlineArgs>-classpath %classpath serve.Pack web/target/page target/page</commandlineArgs></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
