package dev.squab.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LocationsTest {
  @Test
  void localPathsLoseTheirScheme() {
    assertThat(Locations.display("file:///a,file:/b/{1,2},hdfs://host:8020/file:c"))
        .isEqualTo("/a,/b/{1,2},hdfs://host:8020/file:c");
  }

  @Test
  void passwordsAreHidden() {
    assertThat(Locations.display("ftp://user:secret@host/a"))
        .isEqualTo("ftp://user:<hidden>@host/a");
  }
}
