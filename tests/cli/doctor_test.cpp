#include "doctor/checks.h"
#include "sandbox/obstacles.h"
#include "support/test_home.h"

#include <linux/landlock.h>
#include <sched.h>
#include <sys/syscall.h>

using namespace glovebox;
using namespace glovebox::testing;

class DoctorTest : public QObject {
    Q_OBJECT

    static Ran examineBroken(const TestHome &home, const QString &fault)
    {
        return home.run(built(u"tests/fail-syscall"_s),
                        home.words(fault, {gloveboxProgram(), u"doctor"_s, u"--json"_s}));
    }

    static Json controlIn(const Ran &ran, std::string_view id)
    {
        const Json controls = ran.json().at("controls");
        const auto found = std::find_if(controls.begin(), controls.end(),
                                        [&](const Json &each) { return each.at("id") == id; });
        return found == controls.end() ? Json() : *found;
    }

private slots:
    void provesEveryControlEvenWithTheKillSwitchThrown()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"kill"_s));
        const QStringList before = home.snapshot({});
        const Ran ran = home.glovebox(u"doctor --json"_s);
        VERIFY_OK(ran);
        for (const std::string_view id : controlIds) {
            const Json control = controlIn(ran, id);
            QVERIFY2(!textAt(control, "mechanism").isEmpty()
                         && textAt(control, "evidence").contains(u"Then: "),
                     id.data());
            QVERIFY(control.contains("remedy"));
        }
        QCOMPARE(textAt(controlIn(ran, "filesystem"), "status"), u"enforced"_s);
        QCOMPARE(textAt(controlIn(ran, "disk"), "status"), u"watched"_s);
        QCOMPARE(home.snapshot({}), before);

        // From the kernel itself, whether or not securityfs is mounted.
        const long abi = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
        QCOMPARE(ran.json().at("landlockAbi").get<long>(), std::max(abi, 0L));
    }

    void claimsNothingWhereNoSandboxCanBeBuilt()
    {
        const TestHome home;
        const Ran ran = examineBroken(home, u"clone %1 0 %2"_s.arg(EPERM).arg(CLONE_NEWUSER));
        QCOMPARE(ran.status, 1);
        for (const std::string_view id : controlIds) {
            QCOMPARE(textAt(controlIn(ran, id), "status"), u"unavailable"_s);
            VERIFY_CONTAINS(textAt(controlIn(ran, id), "evidence"), u"step “namespaces”"_s);
        }
    }

    void noticesAMissingLandlock()
    {
        const TestHome home;
        const Ran ran = examineBroken(home, u"landlock_create_ruleset %1 -1 0"_s.arg(EOPNOTSUPP));
        QCOMPARE(textAt(ran.json().at("machine"), "landlock"), u"not in this kernel"_s);
        VERIFY_CONTAINS(textAt(controlIn(ran, "filesystem"), "remedy"), u"lsm="_s);
    }

    void trustsAReportOnlyIfTheExperimentBearsItOut()
    {
        Report claims;
        claims.set({Control::Memory, ControlStatus::Enforced});
        const auto statusAfter = [&](bool worked, bool stopped) {
            return judge(Control::Memory, Experiment{.worked = worked, .stopped = stopped, .report = claims})
                .status;
        };
        QCOMPARE(statusAfter(true, true), ControlStatus::Enforced);
        QCOMPARE(statusAfter(true, false), ControlStatus::Unavailable);
        QCOMPARE(statusAfter(false, true), ControlStatus::Unavailable);
    }

    void quotesAProbeThatCouldNotCarryItsTrialOut()
    {
        const TestHome home;
        const Result<Observation> observed = TestBench(home.locations()).confined({}, {u"unheard-of"_s});
        QVERIFY(!observed);
        VERIFY_CONTAINS(toQString(observed.error().message), u"glovebox-probe: no such trial"_s);
        VERIFY_CONTAINS(toQString(observed.error().remedy), u"nothing was shown"_s);
    }

    // Each with a real failure of the step at which that obstacle shows.
    void tellsTheObstaclesApart()
    {
        const std::vector<std::array<const char *, 4>> cases{
            {"proc/sys/kernel/unprivileged_userns_clone", "0\n", "clone 1 0 268435456",
             "unprivileged_userns_clone is 0"},
            {"proc/sys/user/max_user_namespaces", "0\n", "clone 28 0 268435456", "max_user_namespaces is 0"},
            {"proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1\n", "ioctl 1 1 35092", "AppArmor"},
            {".dockerenv", "", "mount 1 -1 0", "container (Docker)"},
            {"proc/sys/kernel/unprivileged_userns_clone", "1\n", "mount 1 -1 0", "as it was"}};
        for (const auto &[file, content, fault, remedy] : cases) {
            const TestHome machine;
            machine.write(QString::fromUtf8(file), content);
            const QString evidence =
                textAt(controlIn(examineBroken(machine, QString::fromUtf8(fault)), "network"), "evidence");
            const Error explained = Obstacles::detect(machine.path())
                                        .explain(makeError(ErrorCode::Setup, evidence, u"as it was"_s));
            VERIFY_CONTAINS(remedyOf(explained), QString::fromUtf8(remedy));
        }
    }
};

GLOVEBOX_TEST(DoctorTest);
#include "doctor_test.moc"
