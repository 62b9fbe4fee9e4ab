// Programs that the build scripts run on this machine. Nothing here goes into the app.
plugins {
    java
}

val androidAll: Configuration by configurations.creating { isTransitive = false }
val oldestApi: Configuration by configurations.creating
val latestApi: Configuration by configurations.creating

// Apart from `test`, which Android Studio runs with no APK at hand.
val inspection: SourceSet by sourceSets.creating

dependencies {
    implementation(libs.asm)
    androidAll(libs.android.all)

    with(libs) { listOf(aapt2.proto, animal.sniffer, apksig, asm, commons.compress, dexlib, jelf, junit, protobuf) }
        .forEach { add(inspection.implementationConfigurationName, it) }
    oldestApi(variantOf(libs.api.oldest) { artifactType("signature") })
    latestApi(variantOf(libs.api.latest) { artifactType("signature") })
}

tasks.withType<JavaCompile>().configureEach {
    options.release = 21
    options.compilerArgs.addAll(listOf("-Xlint:all", "-Werror"))
}

tasks.register<JavaExec>("standInSdk") {
    description = "Makes a stand-in for the Android SDK in the folder that -Ptoguz.sdk names."
    classpath = sourceSets.main.get().runtimeClasspath
    mainClass = "org.toguzkorgool.tools.sdk.StandInSdk"
    val folder = providers.gradleProperty("toguz.sdk")
    val framework: FileCollection = androidAll
    argumentProviders.add(CommandLineArgumentProvider { listOf(folder.get(), framework.asPath) })
}

val apk: String = providers.gradleProperty("toguz.apk").getOrElse("dist/toguz-korgool.apk")

tasks.register<Test>("inspectApk") {
    description = "Inspects the APK that -Ptoguz.apk names, by default the one in dist/."
    inspect(apk)
    exclude("**/BundleTest*")
}

tasks.register<Test>("inspectBundle") {
    description = "Inspects the bundle that lies beside that APK."
    inspect(apk.removeSuffix(".apk") + ".aab")
    // The first is about an APK's container, and the second about the classes that both are made from.
    exclude("**/ArchiveTest*", "**/ApiLevelTest*")
}

fun Test.inspect(path: String) {
    group = "verification"
    dependsOn(":app:listReleaseClasspath")
    doNotTrackState("The app is made outside this build")
    testClassesDirs = inspection.output.classesDirs
    classpath = inspection.runtimeClasspath
    maxHeapSize = "1g"
    jvmArgs("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
    systemProperty("toguz.onlyAbi", providers.gradleProperty("toguz.onlyAbi").getOrElse(""))
    testLogging {
        events("passed", "skipped", "failed")
        setExceptionFormat("full")
    }

    val inputFiles = mapOf<String, FileCollection>(
        "toguz.apk" to files(rootDir.parentFile.resolve(path)),
        "toguz.classpath" to files(rootDir.resolve("app/build/release-classpath.txt")),
        "toguz.engineData" to files(rootDir.resolve("../rust-core/engine/data")),
        "toguz.oldestApi" to files(oldestApi),
        "toguz.latestApi" to files(latestApi),
    )
    jvmArgumentProviders.add(CommandLineArgumentProvider { inputFiles.map { "-D${it.key}=${it.value.asPath}" } })
}
