<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.squab</groupId>
    <artifactId>squab</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dag-builder</artifactId>
  <description>Plans, optimizes and runs dataflows as one Tez DAG.</description>

  <dependencies>
    <dependency>
      <groupId>dev.squab</groupId>
      <artifactId>processors</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.squab</groupId>
      <artifactId>yarn-conf</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.elk</groupId>
      <artifactId>org.eclipse.elk.alg.layered</artifactId>
      <version>0.12.1</version>
    </dependency>
    <dependency>
      <!-- ELK needs it, but does not declare it. -->
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext.xbase.lib</artifactId>
      <version>2.36.0</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
