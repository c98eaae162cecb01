<?xml version="1.0" encoding="UTF-8"?>
<!-- bin/squab-trial-cluster gives each daemon the trial.* properties. -->
<configuration>
  <property><name>dfs.replication</name><value>1</value></property>
  <property><name>dfs.namenode.name.dir</name><value>file://${trial.dir}/name</value></property>
  <property><name>dfs.datanode.data.dir</name><value>file://${trial.dir}/data</value></property>
  <property><name>dfs.datanode.hostname</name><value>localhost</value></property>
  <property><name>dfs.namenode.safemode.extension</name><value>0</value></property>
</configuration>
