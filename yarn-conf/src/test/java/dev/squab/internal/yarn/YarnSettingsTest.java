package dev.squab.internal.yarn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

class YarnSettingsTest {
  private static YarnSettings settings(Map<String, String> given) {
    Configuration configuration = new Configuration(false);
    given.forEach(configuration::set);
    return new YarnSettings(configuration);
  }

  @Test
  void theHeapFollowsTheContainerUnlessAnOptionSetsIt() {
    assertThat(settings(Map.of("tez.task.resource.memory.mb", "1000")).taskHeapBytes())
        .isEqualTo(800L << 20);
    assertThat(settings(Map.of("tez.task.launch.cmd-opts", "-Xmx1g -Xmx300m")).taskHeapBytes())
        .isEqualTo(300L << 20);
  }

  @Test
  void namesASizeThatIsNoNumber() {
    assertThatThrownBy(() -> settings(Map.of("tez.task.resource.memory.mb", "2g")))
        .hasMessage("tez.task.resource.memory.mb must be a whole number above 0, not '2g'");
  }

  @Test
  void takesTheQueueFromMapReduceUnlessTezNamesOne() {
    assertThat(settings(Map.of("mapred.job.queue.name", "a")).copy().get("tez.queue.name"))
        .isEqualTo("a");
    assertThat(
            settings(Map.of("mapreduce.job.queuename", "a", "tez.queue.name", "b"))
                .copy()
                .get("tez.queue.name"))
        .isEqualTo("b");
  }

  @Test
  void theChosenJavaReplacesAnyOther() {
    assertThat(
            settings(
                    Map.of(
                        "squab.yarn.java.home", "/new",
                        "tez.task.launch.env", "A=1,JAVA_HOME=/old"))
                .copy()
                .get("tez.task.launch.env"))
        .isEqualTo("JAVA_HOME=/new,A=1");
  }

  @Test
  void givesUpOnAResourceManagerThatNeverAnswers() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String address = silent.getInetAddress().getHostAddress() + ":" + silent.getLocalPort();
      YarnSettings settings =
          settings(
              Map.of(
                  "yarn.resourcemanager.address", address, "squab.yarn.connect.timeout.secs", "1"));
      assertThatThrownBy(() -> ResourceManager.connect(settings))
          .hasMessageContainingAll("Cannot reach the ResourceManager", address, "no answer");
    }
  }
}
