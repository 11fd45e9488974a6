<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.hwatu</groupId>
  <artifactId>hwatu-rules</artifactId>
  <version>1.3.0</version>

  <name>hwatu-rules</name>
  <description>The rules of the Korean hwatu games Matgo, Go-Stop and Ppong: itemised bills, a referee, views that keep hands secret, records and practice opponents.</description>
  <licenses>
    <license><name>MIT</name><url>https://opensource.org/license/mit</url></license>
  </licenses>
  <!-- Only the owner knows these. The release profile refuses to run without them: see docs/contributing/releasing.md. -->
  <url>${release.url}</url>
  <scm>
    <url>${release.url}</url>
    <connection>scm:git:${release.git}</connection>
  </scm>
  <developers>
    <developer><name>${release.developer}</name><email>${release.email}</email></developer>
  </developers>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <project.build.outputTimestamp>2027-01-02T00:00:00Z</project.build.outputTimestamp>
    <!-- TeaVM is no module, and the published module must not require it. -->
    <readsTeavm>--add-reads=io.github.hwatu=ALL-UNNAMED</readsTeavm>
    <teavm.version>0.16.0</teavm.version>
    <!-- Card's ordinal is its bit, and a setting's enum is its list of values: both are pinned by tests. -->
    <errorprone>-Xplugin:ErrorProne -Xep:EnumOrdinal:OFF</errorprone>
    <!-- These name their goals, so none of the checks that are bound to a phase runs or is fetched. -->
    <quickJar>resources:resources compiler:compile@unchecked jar:jar</quickJar>
    <quickJob>${quickJar} install:install exec:exec@job</quickJob>
    <mvn>mvn</mvn>
    <exec.skip>false</exec.skip>
    <excludedGroups>heavy</excludedGroups>
    <!-- Short tests are over before the optimising compiler pays. The heavy ones want it. -->
    <testJit>-XX:TieredStopAtLevel=1</testJit>
    <mutatedClasses>io.github.hwatu.card.*,io.github.hwatu.game.*,io.github.hwatu.gostop.*,io.github.hwatu.ppong.*,io.github.hwatu.catalog.*,io.github.hwatu.table.*,io.github.hwatu.room.*</mutatedClasses>
    <!-- The readers of JSON and of old journals lie in those packages, and their tests do not. -->
    <mutationTests>*.invariants.*Test,*.card.*Test,*.game.*Test,*.gostop.*Test,*.ppong.*Test,*.table.*Test,*.room.*Test,*.VectorsTest,*.OwnScoringTest,*.JsonRefusalsTest,*.JsonReadingTest,*.JsonWinsTest,*.StoredGamesTest</mutationTests>
    <mutationScore>90</mutationScore>
  </properties>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version><scope>provided</scope></dependency>
    <!-- For the package that speaks to TeaVM's compiler. -->
    <dependency><groupId>org.teavm</groupId><artifactId>teavm-extension-spi</artifactId><version>${teavm.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.14.5</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.23.0</version><scope>test</scope></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.15.0</version><scope>test</scope></dependency>
    <dependency><groupId>com.networknt</groupId><artifactId>json-schema-validator</artifactId><version>2.0.8</version><scope>test</scope></dependency>
    <dependency><groupId>com.github.siom79.japicmp</groupId><artifactId>japicmp</artifactId><version>0.27.0</version><scope>test</scope></dependency>
    <dependency><groupId>com.github.weisj</groupId><artifactId>jsvg</artifactId><version>2.2.0</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource>
        <directory>${project.basedir}</directory>
        <includes><include>LICENSE</include></includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><artifactId>maven-deploy-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>3.6.4</version></plugin>
        <plugin>
          <artifactId>maven-invoker-plugin</artifactId><version>3.10.1</version>
          <configuration>
            <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
            <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
            <settingsFile>src/it/settings.xml</settingsFile>
            <mergeUserSettings>true</mergeUserSettings>
            <goals><goal>compile</goal><goal>exec:exec</goal></goals>
            <postBuildHookScript>verify</postBuildHookScript>
            <streamLogsOnFailures>true</streamLogsOnFailures>
            <failIfNoProjects>true</failIfNoProjects>
          </configuration>
          <executions><execution><id>install</id><goals><goal>install</goal></goals></execution></executions>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId><version>3.7.0</version>
        <executions>
          <execution>
            <id>no-runtime-dependency</id><goals><goal>enforce</goal></goals>
            <configuration>
              <rules>
                <requireJavaVersion><version>[17,)</version></requireJavaVersion>
                <bannedDependencies>
                  <message>The library has no runtime dependency.</message>
                  <excludes><exclude>*:*:*:*:compile</exclude><exclude>*:*:*:*:runtime</exclude></excludes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId><version>3.6.2</version>
        <executions>
          <execution>
            <!-- Compiled and linted with the tests, so they never reach the jar. -->
            <id>cards-and-consumers</id><goals><goal>add-test-source</goal></goals>
            <configuration>
              <sources>
                <source>src/cards/java</source>
                <source>src/it/tour</source>
                <source>src/it/cards/src/main/java/pictures</source>
                <source>src/it/class-path/src/main/java/validator</source>
                <source>src/it/module-path/src/main/java/loop</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <failOnWarning>true</failOnWarning>
          <!-- The jar must stay within 2 MiB. Inline concatenation saves 8 KB of it. Doing without -parameters saves 27 KB, and the local variables have those names too. -->
          <!-- The exports lint would have JSpecify required transitively: see module-info.java. -->
          <compilerArgs><arg>-Xlint:all,-processing,-exports</arg><arg>-XDstringConcat=inline</arg><arg>-XDcompilePolicy=simple</arg><arg>--should-stop=ifError=FLOW</arg></compilerArgs>
          <annotationProcessorPaths>
            <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
            <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${readsTeavm}</arg>
                <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.hwatu</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <parameters>true</parameters>
              <compilerArgs combine.children="append"><arg>${errorprone} -XepOpt:NullAway:OnlyNullMarked=true -Xep:NullAway:OFF</arg></compilerArgs>
            </configuration>
          </execution>
          <execution>
            <!-- The quick builds fetch no linter, and a later JDK's new warning does not stop them. -->
            <id>unchecked</id>
            <configuration>
              <annotationProcessorPaths combine.self="override"/>
              <proc>none</proc>
              <compilerArgs combine.children="append"><arg>${readsTeavm}</arg></compilerArgs>
              <failOnWarning>false</failOnWarning>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <failIfNoTests>true</failIfNoTests>
          <argLine>-XX:+UseSerialGC ${testJit}</argLine>
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId><version>3.5.1</version>
        <configuration>
          <archive>
            <!-- The published pom differs from this one, and the published jar should not. -->
            <addMavenDescriptor>false</addMavenDescriptor>
            <manifest>
              <mainClass>io.github.hwatu.cli.Main</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
          <!-- A package-info tells a user's tools where null may stand. Those of the hidden packages would be 5 KB that no tool reads. -->
          <excludes><exclude>%regex[.*(catalog|check|cli|cli.play|earnings|games|internal|json|lines|mask|network|sheet|support|teavm|words).package-info.class]</exclude></excludes>
        </configuration>
        <executions>
          <execution>
            <id>cards</id><goals><goal>jar</goal></goals>
            <configuration>
              <classifier>cards</classifier>
              <classesDirectory>${project.build.directory}/cards</classesDirectory>
              <archive combine.self="override">
                <addMavenDescriptor>false</addMavenDescriptor>
                <manifestEntries><Automatic-Module-Name>io.github.hwatu.cards</Automatic-Module-Name></manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <!-- It runs from its source, so that a build which compiles no tests has the cards too. -->
            <id>card-images</id><phase>prepare-package</phase><goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-Djava.awt.headless=true</argument>
                <argument>-classpath</argument><classpath/>
                <argument>src/cards/java/cards/CardImages.java</argument>
                <argument>${project.basedir}</argument>
                <argument>${project.build.directory}/cards</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <!-- Has another project of this repository run one of its classes: see projects.xml. -->
            <id>job</id>
            <configuration>
              <skip>false</skip>
              <executable>${maven.home}/bin/${mvn}</executable>
              <arguments>
                <argument>--quiet</argument><argument>--batch-mode</argument><argument>--file=${job}</argument>
                <argument>-Dmaven.repo.local=${settings.localRepository}</argument>
                <argument>-Dexec.skip=${exec.skip}</argument><argument>-Drun=${run}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId><version>3.12.0</version>
        <configuration>
          <!-- Contracts are sentences, without a tag for each parameter. A test asks for a comment on every name. -->
          <doclint>all,-missing</doclint>
          <failOnWarnings>true</failOnWarnings>
          <quiet>true</quiet>
          <excludePackageNames>io.github.hwatu.teavm:io.github.hwatu.text.games</excludePackageNames>
          <!-- The pages of uses would list the classes that are marked as hidden. -->
          <use>false</use>
          <notimestamp>true</notimestamp>
          <!-- Or JDK 17 in the C locale loses the Korean. -->
          <additionalJOption>-J-Dfile.encoding=UTF-8</additionalJOption>
        </configuration>
        <executions><execution><id>doclint</id><phase>verify</phase><goals><goal>javadoc-no-fork</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId><artifactId>animal-sniffer-maven-plugin</artifactId><version>1.28</version>
        <configuration>
          <signature><groupId>com.toasttab.android</groupId><artifactId>gummy-bears-api-26</artifactId><version>0.12.0</version></signature>
        </configuration>
        <executions><execution><id>android-api-26</id><phase>verify</phase><goals><goal>check</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId><version>3.11.0</version>
        <configuration>
          <java>
            <includes><include>src/**/*.java</include></includes>
            <palantirJavaFormat><version>2.103.0</version><formatJavadoc>true</formatJavadoc></palantirJavaFormat>
          </java>
          <kotlin>
            <includes><include>src/**/*.kt</include><include>src/**/*.kts</include></includes>
            <ktfmt><version>0.64</version><style>KOTLINLANG</style></ktfmt>
          </kotlin>
        </configuration>
        <executions><execution><goals><goal>check</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Builds and runs the projects under src/it against the installed jar. -->
      <id>consumers</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <executions>
              <execution>
                <id>consumers</id><goals><goal>run</goal></goals>
                <configuration>
                  <!-- The last two need the Jackson module, whose own pom runs them. -->
                  <pomExcludes>
                    <pomExclude>browser/pom.xml</pomExclude>
                    <pomExclude>jackson-module-path/pom.xml</pomExclude>
                    <pomExclude>spring-boot/pom.xml</pomExclude>
                  </pomExcludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Compiles the installed jar with TeaVM, and runs it in headless Chromium. -->
      <id>browser</id>
      <properties><chromium>any</chromium></properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <executions>
              <execution>
                <id>browser</id><goals><goal>run</goal></goals>
                <configuration>
                  <cloneProjectsTo>${project.build.directory}/it-browser</cloneProjectsTo>
                  <pomIncludes><pomInclude>browser/pom.xml</pomInclude></pomIncludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Builds and runs src/it/gradle against the installed jar, with the gradle on the path. -->
      <id>gradle</id>
      <build>
        <plugins>
          <plugin><artifactId>maven-invoker-plugin</artifactId></plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>gradle</id><phase>integration-test</phase><goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>-classpath</argument><classpath/>
                    <argument>tour.Comparison</argument><argument>The Gradle project</argument>
                    <argument>gradle</argument><argument>--quiet</argument><argument>--no-daemon</argument><argument>--offline</argument>
                    <argument>--project-dir=src/it/gradle</argument>
                    <argument>--project-cache-dir=${project.build.directory}/gradle/cache</argument>
                    <argument>-Prepository=${project.build.directory}/it-repository</argument>
                    <argument>-PlibraryVersion=${project.version}</argument>
                    <argument>run</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile><id>heavy</id><properties><groups>heavy</groups><excludedGroups/><testJit/></properties><build><defaultGoal>test</defaultGoal></build></profile>
    <profile><id>jar</id><build><defaultGoal>${quickJar}</defaultGoal></build></profile>
    <!-- Each of these installs the jar, and then starts a class of server, web or tools. -->
    <profile>
      <id>web</id>
      <properties><port>8000</port><job>web</job><run>serve.Serve target/page ${port}</run></properties>
      <build><defaultGoal>${quickJob}</defaultGoal></build>
    </profile>
    <profile>
      <id>server</id>
      <properties><server>target/tables 8080</server><job>server</job><run>example.tables.TableServer ${server}</run></properties>
      <build><defaultGoal>${quickJob}</defaultGoal></build>
    </profile>
    <profile>
      <id>fuzz</id>
      <properties><fuzzer>Json</fuzzer><seconds>600</seconds><job>tools</job><run>io.github.hwatu.fuzz.Fuzz ${fuzzer} ${seconds}</run></properties>
      <build><defaultGoal>${quickJob}</defaultGoal></build>
    </profile>
    <profile>
      <id>train</id>
      <properties><train></train><job>tools</job><run>-XX:+UseSerialGC io.github.hwatu.bot.Trainer ${train}</run></properties>
      <build><defaultGoal>${quickJob}</defaultGoal></build>
    </profile>
    <profile>
      <id>bench</id>
      <properties><bench>org.openjdk.jmh.Main -prof gc</bench><job>tools</job><run>${bench}</run></properties>
      <build><defaultGoal>${quickJob}</defaultGoal></build>
    </profile>
    <profile>
      <id>server-bench</id>
      <activation><property><name>bench</name><value>example.tables.TablesLoad</value></property></activation>
      <properties><job>server</job></properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation><os><family>windows</family></os></activation>
      <properties><mvn>mvn.cmd</mvn></properties>
    </profile>
    <profile>
      <!-- See docs/contributing.md. -->
      <id>simulate</id>
      <properties><rounds>100000</rounds></properties>
      <build>
        <defaultGoal>test-compile exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <commandlineArgs>-classpath %classpath io.github.hwatu.room.Simulation ${rounds}</commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Runs the invariants alone. Together with the profile mutation, it holds the rules of both games to them alone. -->
      <id>invariants</id>
      <properties>
        <test>**/invariants/*Test</test>
        <mutatedClasses>*.gostop.score.Points,*.gostop.score.BestPoints,*.gostop.score.Tally,*.gostop.score.Billing,*.gostop.score.ScoreCalculator,*.gostop.score.CountedPiles,*.gostop.play.Dealer,*.gostop.play.Referee,*.gostop.play.Legal,*.gostop.play.LegalMoves,*.gostop.earnings.Earnings,*.gostop.play.Landing,*.gostop.play.Capture,*.gostop.play.PiDebt,*.gostop.play.Gukjin,*.gostop.play.Wins,*.ppong.PpongHand,*.ppong.Combination,*.ppong.PpongCalculator,*.ppong.PpongLegal,*.ppong.PpongReferee,*.table.Payments,*.table.Debts</mutatedClasses>
        <mutationTests>*.invariants.*Test</mutationTests>
        <mutationScore>85</mutationScore>
      </properties>
      <build><defaultGoal>test</defaultGoal></build>
    </profile>
    <profile>
      <id>mutation</id>
      <build>
        <defaultGoal>test-compile pitest:mutationCoverage</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId><version>1.30.2</version>
            <dependencies><dependency><groupId>org.pitest</groupId><artifactId>pitest-junit5-plugin</artifactId><version>1.2.3</version></dependency></dependencies>
            <configuration>
              <targetClasses>${mutatedClasses}</targetClasses>
              <targetTests>${mutationTests}</targetTests>
              <!-- Shrinking a failure only slows a run that wants failures. -->
              <jvmArgs><arg>-Djqwik.shrinking.default=OFF</arg></jvmArgs>
              <threads>2</threads>
              <outputFormats><format>HTML</format><format>CSV</format></outputFormats>
              <mutationThreshold>${mutationScore}</mutationThreshold>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <id>what-only-the-owner-knows</id><goals><goal>enforce</goal></goals>
                <configuration>
                  <rules>
                    <requireProperty><property>release.group</property><regex>[\w-]+(\.[\w-]+)+</regex></requireProperty>
                    <requireProperty><property>release.url</property><regex>https://.+</regex></requireProperty>
                    <requireProperty><property>release.git</property><regex>https://.+</regex></requireProperty>
                    <requireProperty><property>release.developer</property><regex>\S.*</regex></requireProperty>
                    <requireProperty><property>release.email</property><regex>.+@.+</regex></requireProperty>
                    <requireReleaseVersion/>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <!-- Publishes a pom with those values filled in, and without the build. -->
            <groupId>org.codehaus.mojo</groupId><artifactId>flatten-maven-plugin</artifactId><version>1.7.3</version>
            <configuration>
              <flattenMode>ossrh</flattenMode>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
            <executions><execution><phase>process-resources</phase><goals><goal>flatten</goal></goals></execution></executions>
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
                <phase>process-resources</phase>
                <goals><goal>execute</goal></goals>
                <configuration><scripts><script>src/release/group.groovy</script></scripts></configuration>
              </execution>
              <execution>
                <id>licence</id><phase>post-integration-test</phase><goals><goal>execute</goal></goals>
                <configuration><scripts><script>src/release/licence.groovy</script></scripts></configuration>
              </execution>
              <execution>
                <!-- This comes after the signing, since the module has signed its own files. -->
                <id>jackson</id><phase>verify</phase><goals><goal>execute</goal></goals>
                <configuration><scripts><script>src/release/jackson.groovy</script></scripts></configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <!-- The Jackson module is built on the library as it will be published, and so must find that in the local repository. -->
            <artifactId>maven-install-plugin</artifactId>
            <executions><execution><id>for-jackson</id><phase>integration-test</phase><goals><goal>install</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>jackson</id><phase>post-integration-test</phase><goals><goal>exec</goal></goals>
                <configuration>
                  <executable>${maven.home}/bin/${mvn}</executable>
                  <arguments>
                    <argument>--file=jackson</argument><argument>-Prelease</argument><argument>clean</argument><argument>verify</argument>
                    <argument>-Dmaven.repo.local=${settings.localRepository}</argument>
                    <argument>-Dhwatu.group=${release.group}</argument><argument>-Drelease.group=${release.group}</argument>
                    <argument>-Drelease.url=${release.url}</argument><argument>-Drelease.git=${release.git}</argument>
                    <argument>-Drelease.developer=${release.developer}</argument><argument>-Drelease.email=${release.email}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId><version>3.4.0</version>
            <executions><execution><goals><goal>jar-no-fork</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <executions><execution><id>javadoc-jar</id><goals><goal>jar</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId><artifactId>central-publishing-maven-plugin</artifactId><version>0.12.0</version>
            <extensions>true</extensions>
            <configuration>
              <publishingServerId>central</publishingServerId>
              <autoPublish>true</autoPublish>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
