package dev.squab.pig.translate;

import dev.squab.builtin.Casts;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.pig.bridge.Bridge;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.task.Origin;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.StreamToPig;
import org.apache.pig.builtin.TextLoader;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOInnerLoad;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.jspecify.annotations.Nullable;

/** Casts. Raw bytes are read by the caster of the loader or function that they came from. */
final class Conversions {
  private final Bridge bridge;
  private final Map<String, @Nullable Class<?>> casters = new HashMap<>();

  Conversions(Bridge bridge) {
    this.bridge = bridge;
  }

  Expression translate(CastExpression cast, Expression value, Origin origin) throws IOException {
    Type target = PigTypes.type(cast.getFieldSchema());
    if (target == ScalarType.UNTYPED || (target instanceof ScalarType && target == value.type())) {
      return value;
    } else if (value instanceof Literal literal && literal.value() == null) {
      return new Literal(null, target);
    } else if (value instanceof Literal literal && literal.value() instanceof Integer number) {
      // Pig widens the 0 of "amount > 0" with a cast; kernels are faster on a plain constant.
      if (target == ScalarType.LONG) {
        return new Literal(number.longValue(), target);
      } else if (target == ScalarType.DOUBLE) {
        return new Literal(number.doubleValue(), target);
      }
    }
    FuncSpec source = cast.getFuncSpec();
    Expression decoded =
        source == null || readsAsText(source, target)
            ? value
            : bridge.decode(source, target, value, origin);
    return new Call(Casts.to(target, subject(cast.getExpression())), List.of(decoded), origin);
  }

  /** What a warning calls the values that the cast refuses. */
  private static String subject(LogicalExpression value) throws FrontendException {
    LogicalFieldSchema field = value.getFieldSchema();
    if (field != null && field.alias != null) {
      return field.alias;
    } else if (value instanceof ProjectExpression project && !Projections.isRange(project)) {
      ProjectExpression written =
          project.findReferent() instanceof LOInnerLoad load
                  && project.getAttachedRelationalOp() instanceof LOGenerate
              ? load.getProjection()
              : project;
      return "$" + written.getColNum();
    } else if (value instanceof MapLookupExpression lookup) {
      return subject(lookup.getMap()) + "#'" + lookup.getLookupKey() + "'";
    } else if (value instanceof CastExpression cast) {
      return subject(cast.getExpression());
    }
    return "a computed value";
  }

  /** Whether the caster reads this type just as the native cast does. */
  private boolean readsAsText(FuncSpec source, Type target) throws IOException {
    if (!casters.containsKey(source.toString())) {
      LoadCaster caster = casterOf(PigContext.instantiateFuncFromSpec(source));
      casters.put(source.toString(), caster == null ? null : caster.getClass());
    }
    Class<?> type = casters.get(source.toString());
    return type == Utf8StorageConverter.class
        || (type == TextLoader.class && target == ScalarType.STRING);
  }

  private static @Nullable LoadCaster casterOf(Object function) throws IOException {
    if (function instanceof LoadFunc loader) {
      return loader.getLoadCaster();
    } else if (function instanceof StreamToPig deserializer) {
      return deserializer.getLoadCaster();
    }
    // What is left is Pig's DefaultCaster, for AS clauses.
    return function instanceof EvalFunc<?> evaluator
        ? evaluator.getLoadCaster()
        : new Utf8StorageConverter();
  }
}
