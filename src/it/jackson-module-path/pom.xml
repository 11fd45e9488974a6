<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>consumer</groupId>
  <artifactId>jackson-module-path</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <jackson>jackson3</jackson>
    <jackson.group>tools.jackson.core</jackson.group>
    <jackson.version>3.3.0</jackson.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.hwatu</groupId>
      <artifactId>hwatu-rules-jackson</artifactId>
      <version>@project.version@</version>
    </dependency>
    <dependency>
      <groupId>${jackson.group}</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src/${jackson}</sourceDirectory>
    <directory>target/${jackson}</directory>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>--module-path</argument><modulepath/><argument>--module</argument><argument>cards/cards.Cards</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>jackson2</id>
      <properties>
        <jackson>jackson2</jackson>
        <jackson.group>com.fasterxml.jackson.core</jackson.group>
        <jackson.version>2.23.0</jackson.version>
      </properties>
    </profile>
  </profiles>
</project>
