# For Fedora. See installers/README.md for what has been checked.
Name:           glovebox
Version:        0.1.0
Release:        1%{?dist}
Summary:        Sandbox for Model Context Protocol servers
License:        GPL-3.0-or-later AND CC0-1.0
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  cmake >= 3.25 gcc-c++ glibc-static libstdc++-static python3
BuildRequires:  qt6-qtbase-devel qt6-qtcharts-devel qt6-qttools-devel qtkeychain-qt6-devel
BuildRequires:  kf6-kauth-devel boost-devel cli11-devel expected-devel json-devel spdlog-devel tomlplusplus-devel
BuildRequires:  pkgconfig(libarchive) pkgconfig(libpsl) pkgconfig(libseccomp) pkgconfig(libsystemd)
BuildRequires:  pkgconfig(openssl) pkgconfig(re2) pkgconfig(yaml-0.1)
BuildRequires:  appstream desktop-file-utils

# Loaded at run time, so rpm does not find them.
Requires:       libpsl%{?_isa}
Requires:       ca-certificates hicolor-icon-theme
Requires(preun): coreutils diffutils
Recommends:     nodejs npm python3 polkit qt6-qtwayland qt6-qttranslations

# The modules are Glovebox's own, and no library for others.
%global __provides_exclude_from ^%{_libexecdir}/glovebox/

%description
Glovebox installs MCP servers and runs them in the operating system's own
sandbox. It shows what each server asks for, gives it only what you grant,
draws what it uses, and stops everything from the tray.

%prep
%autosetup

%build
# The tests need user namespaces and npm's registry, which a builder lacks.
%cmake -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
%cmake_build

%install
%cmake_install

%check
desktop-file-validate %{buildroot}%{_datadir}/applications/*.desktop
appstreamcli validate --no-net %{buildroot}%{_datadir}/metainfo/*.xml

%preun
if [ "$1" -eq 0 ]; then
    %{_libexecdir}/glovebox/glovebox-unprepare || :
fi

%files
%license LICENSE
%doc %{_datadir}/doc/glovebox/
%{_bindir}/glovebox
%{_bindir}/glovebox-gui
%{_libexecdir}/glovebox/
%{_datadir}/glovebox/
%{_datadir}/applications/org.glovebox.Glovebox.desktop
%{_datadir}/icons/hicolor/scalable/apps/org.glovebox.Glovebox.svg
%{_datadir}/metainfo/org.glovebox.Glovebox.metainfo.xml
%{_datadir}/mime/packages/org.glovebox.Glovebox.xml
%{_datadir}/dbus-1/system-services/org.glovebox.helper.service
%{_datadir}/dbus-1/system.d/org.glovebox.helper.conf
%{_datadir}/polkit-1/actions/org.glovebox.helper.policy
%{_datadir}/bash-completion/completions/glovebox
%{_datadir}/fish/vendor_completions.d/glovebox.fish
%{_datadir}/zsh/site-functions/_glovebox
%{_mandir}/man1/glovebox.1*
%{_mandir}/man1/glovebox-gui.1*
