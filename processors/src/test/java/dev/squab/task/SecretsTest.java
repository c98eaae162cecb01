package dev.squab.task;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(strings = {"hunter2", "p@ss", "ab/cd+ef", "a&b;c", "12:34", "1234"})
  void noPartOfAPasswordIsLeft(String password) {
    assertThat(Secrets.hide("load 's3a://me:%s@bucket/a@b'".formatted(password)))
        .isEqualTo("load 's3a://me:<hidden>@bucket/a@b'");
  }

  @Test
  void parametersAndSettingsAreHidden() {
    assertThat(Secrets.hide("jdbc:x://host/db?password=p@ss&user=me\nSET my.token 'a b';"))
        .isEqualTo("jdbc:x://host/db?password=<hidden>&user=me\nSET my.token <hidden>;");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hdfs://host:8020/mail/me@example.com", "abfs://box@host/a:b@c"})
  void addressesWithoutPasswordsStay(String address) {
    assertThat(Secrets.hide(address)).isEqualTo(address);
  }

  @Test
  void aFaultDoesNotRepeatThePasswordInALibrarysMessage() {
    assertThat(new SquabException("No such file: ftp://me:hunter2@host/a"))
        .hasMessage("No such file: ftp://me:<hidden>@host/a");
  }
}
