<?xml version="1.0" encoding="UTF-8"?>
<!-- For comparing with Pig on MapReduce. Squab needs none of it but the shuffle service. -->
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.shuffle.port</name><value>0</value></property>
  <property><name>mapreduce.application.classpath</name><value>$HADOOP_CONF_DIR,$HADOOP_COMMON_HOME/*</value></property>
  <property><name>mapreduce.jobhistory.address</name><value>localhost:10020</value></property>
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>1024</value></property>
</configuration>
