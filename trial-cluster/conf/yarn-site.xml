<?xml version="1.0" encoding="UTF-8"?>
<!-- bin/squab-trial-cluster gives each daemon the trial.* properties. -->
<configuration>
  <property><name>yarn.resourcemanager.hostname</name><value>localhost</value></property>
  <property><name>yarn.node-attribute.fs-store.root-dir</name><value>file://${trial.dir}/attributes</value></property>
  <property><name>yarn.nodemanager.hostname</name><value>${trial.node}</value></property>
  <property><name>yarn.nodemanager.local-dirs</name><value>${trial.dir}/${trial.node}/local</value></property>
  <property><name>yarn.nodemanager.log-dirs</name><value>${trial.dir}/logs/containers/${trial.node}</value></property>
  <property><name>yarn.nodemanager.resource.memory-mb</name><value>${trial.megabytes}</value></property>
  <property><name>yarn.nodemanager.resource.cpu-vcores</name><value>${trial.cores}</value></property>
  <property><name>yarn.nodemanager.aux-services</name><value>mapreduce_shuffle</value></property>
  <property><name>yarn.nodemanager.vmem-check-enabled</name><value>false</value></property>
  <property><name>yarn.nodemanager.pmem-check-enabled</name><value>false</value></property>
  <property><name>yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage</name><value>100</value></property>
  <property><name>yarn.scheduler.minimum-allocation-mb</name><value>256</value></property>
  <property><name>yarn.application.classpath</name><value>$HADOOP_CONF_DIR,$HADOOP_COMMON_HOME/*</value></property>
  <!-- With two nodes, quick heartbeats cost nothing and a lost node is soon known. -->
  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>100</value></property>
  <property><name>yarn.nm.liveness-monitor.expiry-interval-ms</name><value>15000</value></property>
</configuration>
