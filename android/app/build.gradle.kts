import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

val repository: File = rootDir.parentFile

fun environment(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

fun script(name: String): String = repository.resolve("scripts/$name").path

fun listProperty(name: String): List<String>? = providers.gradleProperty(name).orNull?.split(",")

val allAbis: List<String> = checkNotNull(listProperty("toguz.abis"))

// Android Studio names the ABIs of the device that it runs on, best first. The others may need the NDK.
val abis: List<String> = listProperty("android.injected.build.abi")?.let { device ->
    listOf(device.firstOrNull(allAbis::contains) ?: error("The device runs $device, but the app needs one of $allAbis"))
} ?: allAbis
val hostLibrary: File = repository
    .resolve(environment("CARGO_TARGET_DIR") ?: "target")
    .resolve("debug/${System.mapLibraryName("toguz_ffi")}")

android {
    namespace = "org.toguzkorgool.app"
    compileSdk = 36

    defaultConfig {
        // Under another id the app would be a stranger to the games on people's phones.
        applicationId = "org.toguzkorgool.app"
        minSdk = 26
        targetSdk = 36
        versionCode = 1
        versionName = providers
            .fileContents(layout.settingsDirectory.file("../Cargo.toml"))
            .asText
            .map { it.substringAfter("\nversion = \"").substringBefore('"') }
            .get()
        // JNA and Compose bring more ABIs. A phone that chose one without the core would crash.
        ndk.abiFilters += abis
    }

    buildTypes {
        debug {
            applicationIdSuffix = ".debug"
        }
        release {
            isMinifyEnabled = true
            isShrinkResources = true
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
            signingConfig = environment("TOGUZ_KEYSTORE")?.let { keystore ->
                signingConfigs.create("release") {
                    storeFile = file(keystore)
                    storePassword = environment("TOGUZ_KEYSTORE_PASSWORD")
                    keyAlias = environment("TOGUZ_KEY_ALIAS")
                    keyPassword = environment("TOGUZ_KEY_PASSWORD") ?: storePassword
                }
            }
        }
    }

    buildFeatures.compose = true

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // The language is chosen inside the app, so every language has to be on the phone.
    bundle.language.enableSplit = false

    // The engine's other data is compiled into the core.
    androidResources.ignoreAssetsPatterns += "!*.tsv"

    // Only Google can read this block, so F-Droid refuses an APK that has it.
    dependenciesInfo.includeInApk = false

    packaging.jniLibs {
        // A phone unpacks one of the three ABIs, which takes less room than three left uncompressed.
        useLegacyPackaging = true
        // They come stripped, and stripping them again would need the NDK.
        keepDebugSymbols += "**/*.so"
    }

    lint {
        warningsAsErrors = true
        textReport = true
        // These depend on the day and the network instead of the code.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
        // It cannot see that toguz.abis has x86_64. The APK's inspection can.
        disable += "ChromeOsAbiSupport"
    }

    testOptions.unitTests.isIncludeAndroidResources = true
}

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(libs.core)
    implementation(libs.okhttp)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.compose.test)
    // Unlike the aar, the jar holds JNA's native part for this machine.
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

/** Runs a command that builds from the Rust sources into the folder given as its last argument. */
abstract class RustTask @Inject constructor(private val processes: ExecOperations) : DefaultTask() {
    @get:Input
    abstract val command: ListProperty<String>

    @get:InputFiles
    abstract val sources: ConfigurableFileCollection

    @get:OutputDirectory
    abstract val folder: DirectoryProperty

    @TaskAction
    fun run() {
        val output = folder.get().asFile
        output.deleteRecursively()
        processes.exec { commandLine(command.get() + output.path) }
    }
}

tasks.withType<RustTask>().configureEach {
    inputs.property("site", environment("TOGUZ_SITE").orEmpty())
    inputs.property("server", environment("TOGUZ_SERVER").orEmpty())
    sources.from(
        listOf("Cargo.toml", "Cargo.lock", "bindings", "scripts", "rust-core").map(repository::resolve),
    )
}

androidComponents.onVariants { variant ->
    val name = variant.name.replaceFirstChar(Char::uppercase)
    val bindings = tasks.register<RustTask>("generate${name}Bindings") {
        command = listOf(script("bindings"), "kotlin")
        outputs.file(hostLibrary)
    }
    val libraries = tasks.register<RustTask>("build${name}RustLibraries") {
        command = listOf(script("android-libraries"), abis.joinToString(","))
    }
    variant.sources.kotlin?.addGeneratedSourceDirectory(bindings, RustTask::folder)
    variant.sources.jniLibs?.addGeneratedSourceDirectory(libraries, RustTask::folder)
    variant.sources.assets?.addStaticSourceDirectory(repository.resolve("rust-core/engine/data").path)

    if (variant.buildType == "release") {
        // scripts/notices reads gradle.lockfile.
        variant.runtimeConfiguration.resolutionStrategy.activateDependencyLocking()

        val code = providers.exec { commandLine(script("android-version-code")) }.standardOutput.asText
        variant.outputs.forEach { output -> output.versionCode = code.map { it.trim().toInt() } }

        tasks.register("listReleaseClasspath") {
            description = "Tells :tools:inspectApk where the app's classes are before R8, then its libraries'."
            val classpath = files(
                tasks.named<KotlinCompile>("compileReleaseKotlin").flatMap { it.destinationDirectory },
                variant.compileClasspath,
            )
            val list = layout.buildDirectory.file("release-classpath.txt")
            inputs.files(classpath)
            outputs.file(list)
            doLast { list.get().asFile.writeText(classpath.joinToString("\n")) }
        }
    }
}

val buildTestServer = tasks.register<Exec>("buildTestServer") {
    description = "Builds the server that the tests of games with friends start."
    commandLine(script("serve"), "--for-tests")
}

tasks.withType<Test>().configureEach {
    dependsOn(buildTestServer)
    systemProperty("toguz.server", hostLibrary.resolveSibling("toguz-server").path)
    val scenarios = repository.resolve("tests")
    val screenshots = layout.buildDirectory.dir("screenshots").get().asFile
    inputs.files(hostLibrary, scenarios)
    outputs.dir(screenshots)
    systemProperty("jna.library.path", hostLibrary.parent)
    systemProperty("toguz.scenarios", scenarios.path)
    if (providers.gradleProperty("toguz.pictures").isPresent) {
        systemProperty("toguz.screenshots", screenshots.path)
    } else {
        exclude("**/StorePictures*")
    }

    // Native graphics abort a JVM that has loaded two API levels.
    forkEvery = 1
    maxParallelForks = 2
    maxHeapSize = "2g"
    jvmArgs(
        "--enable-native-access=ALL-UNNAMED",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
        // Each JVM lives too briefly for the optimising compiler to pay.
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
    )
    testLogging {
        events("passed", "skipped", "failed")
        setExceptionFormat("full")
    }
}
