from opinion.ui.navigation import navigation

navigation().run()
