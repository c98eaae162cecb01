package dev.squab.pig.bridge;

import org.apache.pig.EvalFunc;
import org.python.core.Py;
import org.python.core.PySystemState;

/** Gives each {@link ClassSlot} its own copies of the Python modules that scripts import. */
final class JythonModules {
  static final String PIG_CLASS = "org.apache.pig.scripting.jython.JythonFunction";

  /** Each slot has its own class for Pig's host, which lasts as long as the slot. */
  private static final ClassValue<PySystemState> STATES =
      new ClassValue<>() {
        @Override
        protected PySystemState computeValue(Class<?> host) {
          PySystemState.initialize();
          if (host.getClassLoader() == EvalFunc.class.getClassLoader()) {
            return Py.defaultSystemState;
          }
          PySystemState state = new PySystemState();
          state.path.clear();
          state.path.extend(Py.defaultSystemState.path);
          return state;
        }
      };

  private JythonModules() {}

  /** Makes the calling thread use its slot's modules. */
  static void enter() {
    Py.setSystemState(STATES.get(UserClass.resolve(PIG_CLASS)));
  }
}
