package dev.squab.engine;

import dev.squab.task.Origin;
import dev.squab.task.Secrets;
import java.util.List;

/** A job's stages and edges, in the user's terms. Producers come before their consumers. */
public record Outline(List<Stage> stages, List<Edge> edges) {
  /** One Tez vertex. Rows enter at its first step. */
  public record Stage(int index, String name, List<Step> steps) {}

  /**
   * One operator. After a union, one step may run in several stages.
   *
   * @param operator a short name, such as "hash join"
   * @param detail its keys, expressions or location, and the reason for its strategy
   * @param inputs the ids of the steps in the same stage that feed it
   */
  public record Step(
      int id, Role role, String operator, String detail, Origin origin, List<Integer> inputs) {
    /** Hides any credentials in the detail. */
    public Step {
      detail = Secrets.hide(detail);
    }
  }

  /** Whether a step touches the world outside the job; if so its detail is the location. */
  public enum Role {
    SOURCE,
    SINK,
    INNER
  }

  /** Rows on their way from a step of one stage to a step of another. */
  public record Edge(int fromStage, int fromStep, int toStage, int toStep, EdgeKind kind) {}

  public enum EdgeKind {
    UNORDERED,
    ORDERED,
    BROADCAST
  }
}
