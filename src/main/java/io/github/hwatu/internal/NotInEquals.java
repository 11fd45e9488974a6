package io.github.hwatu.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field that its value's {@code equals} leaves out on purpose, or a class whose fields are all left out. A test
 * holds every {@code equals} to all the other fields.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface NotInEquals {
    /** The reason. */
    String value() default "It follows from other fields";
}
