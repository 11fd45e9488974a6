<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>consumer</groupId>
  <artifactId>android</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <!-- Google publishes R8 in a repository of its own, which is asked only for what Central lacks. -->
  <repositories>
    <repository><id>central</id><url>https://repo.maven.apache.org/maven2</url></repository>
    <repository><id>google</id><url>https://maven.google.com</url></repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>io.github.hwatu</groupId>
      <artifactId>hwatu-rules</artifactId>
      <version>@project.version@</version>
    </dependency>
    <dependency>
      <groupId>com.android.tools</groupId>
      <artifactId>r8</artifactId>
      <version>8.5.35</version>
    </dependency>
  </dependencies>

  <build>
    <!-- The tour, which every runtime plays. -->
    <sourceDirectory>@project.basedir@/src/it/tour</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>-classpath</argument><classpath/>
            <argument>tour.WithR8</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
