<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.paydirt</groupId>
    <artifactId>paydirt-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>paydirt-testing</artifactId>
  <name>Paydirt test support</name>
  <description>The throw-away PostgreSQL server that the tests and the benchmarks share. Never shipped.</description>
</project>
