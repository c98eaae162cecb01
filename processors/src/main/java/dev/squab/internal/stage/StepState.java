package dev.squab.internal.stage;

import dev.squab.task.Origin;
import dev.squab.task.TaskReport;
import java.util.ArrayList;
import java.util.List;

/** What one step has done so far in one task, and what it has left for the end. */
final class StepState {
  final int id;
  final Origin origin;
  final List<Work> finishers = new ArrayList<>();
  long rows;
  long nanos;
  long bytes;
  long spilledBytes;

  StepState(int id, Origin origin) {
    this.id = id;
    this.origin = origin;
  }

  TaskReport.StepFigures figures() {
    return new TaskReport.StepFigures(id, rows, nanos, bytes, spilledBytes);
  }
}
