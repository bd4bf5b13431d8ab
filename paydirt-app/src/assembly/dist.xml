<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>dist</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>${project.basedir}/src/dist/bin/paydirt</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/paydirt.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>${project.build.directory}/paydirt.bash</source>
      <outputDirectory>completion</outputDirectory>
    </file>
    <file>
      <source>${project.basedir}/../LICENSE</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/src/dist</directory>
      <outputDirectory/>
      <excludes>
        <exclude>bin/paydirt</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
      <!-- A pattern leaves out the empty folders of libraries that carry no such file. -->
      <includes>
        <include>**/*LICENSE*</include>
        <include>**/*NOTICE*</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
