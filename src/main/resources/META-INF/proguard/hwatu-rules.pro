# R8 and ProGuard read this from the jar, so an app needs no rule of its own.

# These are needed only to compile the library, and by TeaVM's compiler.
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.extension.spi.**
-dontwarn io.github.hwatu.teavm.**

# EnumMap and EnumSet find an enum's constants by reflection.
-keepclassmembers,allowoptimization enum io.github.hwatu.** {
    public static **[] values();
}
