package dev.squab.pig;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.squab.cluster.Cluster;
import dev.squab.engine.Job;
import dev.squab.pig.cli.Main;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The directions in which the modules may depend on each other. */
final class ArchitectureTest {
  private static JavaClasses classes;

  @BeforeAll
  static void importClasses() {
    classes =
        new ClassFileImporter()
            .importUrls(
                Stream.of(Batch.class, Cluster.class, Job.class, Main.class)
                    .map(ArchitectureTest::home)
                    .toList());
  }

  private static URL home(Class<?> member) {
    return member.getProtectionDomain().getCodeSource().getLocation();
  }

  private static DescribedPredicate<JavaClass> moduleOf(Class<?> member) {
    return DescribedPredicate.describe(
        "are in the module of " + member.getSimpleName(),
        type ->
            type.getSource()
                .filter(source -> source.getUri().toString().contains(home(member).getPath()))
                .isPresent());
  }

  @Test
  void modulesDependOnlyDownwards() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("processors")
        .definedBy(moduleOf(Batch.class))
        .layer("yarn-conf")
        .definedBy(moduleOf(Cluster.class))
        .layer("dag-builder")
        .definedBy(moduleOf(Job.class))
        .layer("pig-latin")
        .definedBy(moduleOf(Main.class))
        .whereLayer("processors")
        .mayOnlyBeAccessedByLayers("dag-builder", "pig-latin")
        .whereLayer("yarn-conf")
        .mayOnlyBeAccessedByLayers("dag-builder", "pig-latin")
        .whereLayer("dag-builder")
        .mayOnlyBeAccessedByLayers("pig-latin")
        .whereLayer("pig-latin")
        .mayNotBeAccessedByAnyLayer()
        .check(classes);
  }

  @Test
  void pigLatinUsesOnlyThePublicInterfaces() {
    noClasses()
        .that(moduleOf(Main.class))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.squab.internal..")
        .check(classes);
  }

  @Test
  void onlyPigLatinKnowsPig() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.squab.pig..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.pig..")
        .check(classes);
  }

  @Test
  void nothingBeneathTheFlowApiKnowsIt() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.squab.flow")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.squab.flow")
        .check(classes);
  }

  /** TezChatter only filters the streams, and MasterMain is the main class of a container. */
  @Test
  void theLibraryNeverPrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.squab.pig..")
        .and()
        .haveNameNotMatching(".*\\.(TezChatter|MasterMain)")
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(classes);
  }

  @Test
  void everyPackageOfTheLibraryIsDescribed() throws IOException {
    for (String module : List.of("processors", "yarn-conf", "dag-builder")) {
      try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
        for (Path folder :
            files.filter(Files::isRegularFile).map(Path::getParent).distinct().toList()) {
          String description = Files.readString(folder.resolve("package-info.java"));
          assertThat(description.contains("Internal, "))
              .as("whether %s is marked as internal", folder)
              .isEqualTo(description.contains("package dev.squab.internal"));
        }
      }
    }
  }
}
