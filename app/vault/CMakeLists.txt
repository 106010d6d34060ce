glovebox_helper(glovebox-vault encrypted_folder.cpp keychain.cpp main.cpp)
glovebox_group_by_folder(glovebox-vault)
target_link_libraries(glovebox-vault PRIVATE core-cipher Qt6Keychain::Qt6Keychain)
add_dependencies(glovebox glovebox-vault)
