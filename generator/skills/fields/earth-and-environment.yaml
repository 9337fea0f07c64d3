field: Earth and environment
origin: model-written
skills:
- name: Earth science
  description: The study of Earth's rocks, water and air.
  aliases: [geoscience, earth system science]
  in_context: [earth systems]
  roles: [geoscientist]
- name: Geology
  description: Earth's materials and the processes that shape them.
  aliases: [physical geology, general geology]
  in_context: [geological, geologic]
  roles: [geologist, geological technician]
  broader: [Earth science]
- name: Mineralogy
  description: Identifying minerals and explaining their properties.
  aliases: [rocks and minerals, mineral identification, earth materials]
  broader: [Geology]
  requires: [Geology, Chemistry]
- name: Petrology
  description: How rocks form and change.
  broader: [Geology]
  requires: [Mineralogy]
- name: Sedimentology and stratigraphy
  description: How sediments are laid down and layered.
  aliases: [sedimentology, stratigraphy, sedimentary rocks, depositional environments, sedimentary basins]
  broader: [Geology]
  requires: [Geology]
- name: Structural geology
  description: How rocks fold, fault and deform.
  aliases: [rock deformation, folds and faults]
  broader: [Geology]
  requires: [Geology]
- name: Plate tectonics
  description: The movement of Earth's outer shell.
  aliases: [tectonics, continental drift, mountain building]
  broader: [Geology]
- name: Volcanology
  description: How volcanoes form and erupt.
  aliases: [volcanoes, volcanism, volcanic eruptions]
  broader: [Geology]
  requires: [Geology]
- name: Geomorphology
  description: How landforms develop and erode.
  aliases: [landforms, earth surface processes, weathering and erosion]
  broader: [Geology]
  requires: [Geology]
- name: Earth history
  description: How the planet changed through deep time.
  aliases: [historical geology, geologic time, history of the Earth]
  broader: [Geology]
  requires: [Geology]
- name: Paleontology
  description: The study of ancient life from fossils.
  aliases: [paleobiology, fossil record, paleoecology, mass extinctions]
  in_context: [fossils, dinosaurs]
  except: [fossil fuel]
  roles: [paleontologist]
  broader: [Geology]
  requires: [Geology, Biology]
- name: Geologic mapping
  description: Recording rocks and structures in the field.
  aliases: [field geology, geologic maps, geological mapping, core logging, geology field camp, geologic field methods]
  broader: [Geology]
  requires: [Structural geology]
- name: Engineering geology
  description: Assessing ground conditions for construction.
  aliases: [geological engineering, geologic investigations]
  roles: [engineering geologist]
  broader: [Geology]
  requires: [Geology]
- name: Economic geology
  description: Finding ores, oil and other earth resources.
  aliases: [ore deposits, mineral exploration, mineral resources, mineral deposits]
  roles: [exploration geologist]
  broader: [Geology]
  requires: [Mineralogy, Structural geology]
- name: Geochemistry
  description: The chemistry of rocks, water and the planet.
  aliases: [geochemical]
  roles: [geochemist]
  broader: [Earth science]
  requires: [Chemistry, Geology]
- name: Biogeochemistry
  description: How elements cycle through life and the planet.
  aliases: [biogeochemical cycles, carbon cycle, nitrogen cycle, biogeochemical]
  broader: [Geochemistry]
  requires: [Chemistry, Biology]
- name: Geophysics
  description: Probing Earth with physical measurements.
  aliases: [geophysical, geomagnetism]
  roles: [geophysicist]
  broader: [Earth science]
  requires: [Physics, Calculus, Geology]
- name: Seismology
  description: Earthquakes and the waves they send through Earth.
  aliases: [seismic waves, seismic data, seismicity]
  in_context: [earthquakes]
  roles: [seismologist]
  broader: [Geophysics]
  requires: [Physics, Geology]
- name: Natural hazards
  description: The causes and risks of floods, quakes and storms.
  aliases: [tsunamis, disaster risk, geologic hazards]
  in_context: [natural disasters, landslides]
  broader: [Earth science]
- name: Hydrogeology
  description: How water moves and is stored underground.
  aliases: [groundwater, aquifers, ground water]
  roles: [hydrogeologist]
  broader: [Hydrology, Geology]
  requires: [Geology]
- name: Oceanography
  description: The physics, chemistry and geology of the seas.
  aliases: [marine science, ocean science, oceanographic]
  roles: [oceanographer]
  broader: [Earth science]
- name: Glaciology
  description: The behavior of glaciers and ice sheets.
  aliases: [glaciers, ice sheets, cryosphere]
  in_context: [sea ice]
  broader: [Earth science]
  requires: [Physics]
- name: Meteorology
  description: How the atmosphere produces weather.
  aliases: [atmospheric science, meteorological, weather systems, weather and climate]
  roles: [meteorologist, atmospheric scientist]
  broader: [Earth science]
- name: Weather forecasting
  description: Predicting weather from observations and models.
  aliases: [weather prediction, synoptic meteorology, weather analysis, weather forecasts]
  roles: [meteorologist]
  broader: [Meteorology]
  requires: [Meteorology]
- name: Atmospheric dynamics
  description: The physics of winds, clouds and circulation.
  aliases: [atmospheric circulation, atmospheric physics, dynamic meteorology, geophysical fluid dynamics]
  broader: [Meteorology]
  requires: [Meteorology, Differential equations, Physics]
- name: Atmospheric chemistry
  description: The reactions of gases and particles in air.
  aliases: [ozone depletion, atmospheric aerosols, stratospheric ozone]
  broader: [Meteorology]
  requires: [Chemistry]
- name: Climate science
  description: How Earth's climate works and varies.
  aliases: [climatology, climate system, climate dynamics, climate variability]
  roles: [climate scientist, climatologist]
  broader: [Earth science]
  requires: [Earth science]
- name: Climate change
  description: The causes and effects of a warming planet.
  aliases: [global warming, greenhouse effect, sea level rise]
  broader: [Environmental science]
- name: Physical geography
  description: The patterns of Earth's climates, landforms and life.
  aliases: [environmental geography]
  broader: [Geography, Earth science]
- name: Environmental science
  description: How natural systems work and people affect them.
  aliases: [environmental studies]
  in_context: [environmental problems, environmental issues]
  roles: [environmental scientist, environmental specialist]
- name: Sustainability
  description: Meeting needs without exhausting the planet.
  aliases: [sustainable development, environmental sustainability, sustainable practices, corporate sustainability]
  in_context: [Sustainability]
  roles: [sustainability manager, sustainability analyst, sustainability coordinator, sustainability specialist, sustainability officer]
  broader: [Environmental science]
- name: Carbon accounting
  description: Measuring and reporting greenhouse gas emissions.
  aliases: [greenhouse gas accounting, greenhouse gas inventory, GHG Protocol, GHG emissions, emissions inventory, sustainability reporting, ESG reporting]
  in_context: [carbon footprint, greenhouse gas emissions]
  broader: [Sustainability]
  requires: [Climate change]
- name: Natural resource management
  description: Using land, water and wildlife wisely.
  aliases: [resource conservation, land management, ecosystem management, land conservation, natural resource policy]
  in_context: [natural resources]
  roles: [park ranger, conservation scientist]
  broader: [Environmental science]
- name: Watershed management
  description: Protecting the land and streams that supply water.
  aliases: [watershed protection]
  in_context: [watersheds]
  broader: [Natural resource management]
  requires: [Environmental science]
- name: Environmental policy
  description: How governments address environmental problems.
  aliases: [environmental politics, environmental governance]
  roles: [environmental planner]
  broader: [Environmental science]
- name: Environmental compliance
  description: Meeting environmental laws and permit conditions.
  aliases: [environmental regulations, Clean Water Act, Clean Air Act, NPDES, EPA regulations, environmental management]
  roles: [environmental compliance inspector, pollution control officer, environmental supervisor, environmental affairs officer]
  broader: [Environmental science]
  requires: [Environmental science]
- name: Environmental impact assessment
  description: Predicting how projects will affect the environment.
  aliases: [environmental impact reports, environmental impact statements, NEPA, CEQA, environmental review, environmental assessment, California Environmental Quality Act]
  broader: [Environmental science]
  requires: [Environmental science]
- name: Environmental monitoring
  description: Sampling air, water and soil for contaminants.
  aliases: [environmental sampling, soil sampling, water samples, air sampling, environmental sampling and analysis, environmental field methods]
  roles: [environmental technician]
  broader: [Environmental science]
  requires: [Chemistry]
- name: Environmental pollution
  description: The sources, movement and effects of contaminants.
  aliases: [water pollution, pollution prevention, pollution control, environmental contaminants]
  in_context: [pollutants]
  broader: [Environmental science]
- name: Recycling and waste reduction
  description: Keeping materials out of landfills.
  aliases: [recycling programs, waste reduction programs, zero waste, waste diversion, source reduction]
  roles: [recycling coordinator]
  broader: [Sustainability]
- name: Geographic information systems
  description: Storing, mapping and analyzing location data.
  aliases: [GIS, geographic information science, geospatial data, geospatial, spatial data, geographical information systems]
  roles: [GIS analyst, GIS technician, GIS specialist]
  broader: [Geography]
- name: ArcGIS
  description: Esri's software for mapping and spatial analysis.
  kind: tool
  aliases: [ArcGIS Pro, ArcMap, Esri, ArcInfo]
  broader: [Geographic information systems]
- name: QGIS
  description: Open-source software for mapping and spatial analysis.
  kind: tool
  broader: [Geographic information systems]
- name: Spatial analysis
  description: Finding patterns and relations in location data.
  aliases: [geospatial analysis, geoprocessing, spatial modeling, geospatial analytics]
  broader: [Geographic information systems]
  requires: [Geographic information systems, Statistics]
- name: Cartography
  description: Designing accurate, readable maps.
  aliases: [map making, map design, map projections, cartographic, mapmaking]
  roles: [cartographer]
  broader: [Geographic information systems]
- name: Remote sensing
  description: Observing Earth from satellites and aircraft.
  aliases: [satellite imagery, aerial imagery, earth observation, hyperspectral, multispectral]
  broader: [Earth science]
- name: Igneous and metamorphic petrology
  description: How heat and pressure make rocks.
  aliases: [igneous, metamorphic rocks, metamorphism, magmatism]
  broader: [Petrology]
  requires: [Mineralogy]
- name: Optical mineralogy
  description: Identifying minerals in thin slices under a microscope.
  aliases: [petrography, petrographic]
  broader: [Mineralogy]
  requires: [Mineralogy]
- name: Geochronology
  description: Measuring the ages of rocks and events.
  aliases: [radiometric dating, radiocarbon dating, thermochronology]
  broader: [Geochemistry]
  requires: [Geology, Chemistry]
- name: Isotope geochemistry
  description: Tracing earth processes with isotopes.
  aliases: [stable isotopes, radiogenic isotopes]
  broader: [Geochemistry]
  requires: [Geochemistry]
- name: Aqueous geochemistry
  description: The chemistry of natural waters.
  aliases: [aquatic chemistry, hydrogeochemistry, water-rock interaction]
  broader: [Geochemistry]
  requires: [Chemistry]
- name: Geobiology
  description: How life and the planet shape each other.
  aliases: [geomicrobiology, biomineralization]
  broader: [Earth science]
  requires: [Geology, Biology]
- name: Petroleum geology
  description: Where oil and gas form and collect.
  aliases: [basin analysis, hydrocarbon exploration]
  roles: [petroleum geologist]
  broader: [Economic geology]
  requires: [Sedimentology and stratigraphy]
- name: Environmental geology
  description: How geology affects land use and pollution.
  aliases: [geology and the environment, urban geology]
  broader: [Geology]
- name: Geodynamics
  description: The forces that drive Earth's interior.
  aliases: [mantle convection, Earth's interior, lithosphere]
  broader: [Geophysics]
  requires: [Geology, Classical mechanics]
- name: Exploration geophysics
  description: Imaging what lies underground with surveys.
  aliases: [seismic imaging, seismic reflection, ground-penetrating radar, geophysical surveys, applied geophysics, seismic interpretation]
  broader: [Geophysics]
  requires: [Geophysics]
- name: River processes
  description: How streams carry sediment and shape channels.
  aliases: [fluvial, fluvial processes, river systems, floodplains, stream restoration]
  broader: [Geomorphology]
  requires: [Geology]
- name: Coastal processes
  description: How waves and tides shape shorelines.
  aliases: [coastal erosion, coastal geomorphology, coastal management]
  in_context: [shorelines]
  broader: [Geomorphology]
  requires: [Earth science]
- name: Physical oceanography
  description: The currents, waves and tides of the sea.
  aliases: [ocean circulation, ocean currents, ocean dynamics, air-sea interaction]
  broader: [Oceanography]
  requires: [Physics, Calculus]
- name: Chemical oceanography
  description: The composition and chemistry of seawater.
  aliases: [marine chemistry, ocean acidification, ocean chemistry]
  broader: [Oceanography]
  requires: [Chemistry]
- name: Biological oceanography
  description: How ocean conditions govern marine life.
  aliases: [plankton, marine productivity, zooplankton]
  broader: [Oceanography]
  requires: [Biology]
- name: Cloud physics
  description: How clouds, rain and snow form.
  aliases: [precipitation physics, cloud microphysics, cloud formation]
  broader: [Meteorology]
  requires: [Meteorology, Thermodynamics]
- name: Atmospheric radiation
  description: How sunlight and heat pass through air.
  aliases: [radiative forcing, Earth's energy balance, radiation budget]
  broader: [Meteorology]
  requires: [Physics, Meteorology]
- name: Severe weather
  description: The workings of thunderstorms, tornadoes and hurricanes.
  aliases: [mesoscale meteorology, tropical cyclones, hazardous weather]
  in_context: [Severe weather, thunderstorms, tornadoes, hurricanes]
  broader: [Meteorology]
  requires: [Meteorology]
- name: Weather observation
  description: Measuring the atmosphere with instruments and radar.
  aliases: [weather radar, radar meteorology, meteorological instruments, satellite meteorology, weather stations]
  broader: [Meteorology]
  requires: [Meteorology]
- name: Climate modeling
  description: Simulating weather and climate on computers.
  aliases: [climate models, numerical weather prediction, general circulation models, earth system models, climate projections, earth system modeling]
  broader: [Climate science]
  requires: [Atmospheric dynamics, Programming]
- name: Paleoclimatology
  description: Reconstructing past climates from natural records.
  aliases: [paleoclimate, ice cores, ice ages, paleoceanography, past climates]
  broader: [Climate science]
  requires: [Earth science]
- name: Climate adaptation
  description: Preparing communities for a changing climate.
  aliases: [climate resilience, climate risk, climate vulnerability, climate change adaptation]
  broader: [Climate change]
  requires: [Climate change]
- name: Climate policy
  description: Laws and agreements for cutting emissions.
  aliases: [climate mitigation, carbon pricing, cap and trade, Paris Agreement, climate action plans, carbon markets]
  broader: [Environmental policy]
  requires: [Climate change]
- name: Environmental justice
  description: Who bears environmental harms and why.
  aliases: [climate justice, environmental racism, environmental inequality]
  broader: [Environmental policy]
- name: Environment and society
  description: How cultures and economies relate to nature.
  aliases: [political ecology, human ecology, human-environment interactions, Anthropocene, environmentalism]
  broader: [Environmental science]
- name: Environmental management systems
  description: Organized programs for reducing a firm's impact.
  aliases: [ISO 14001, environmental audits, environmental auditing]
  broader: [Environmental compliance]
  requires: [Environmental compliance]
- name: Environmental site assessment
  description: Investigating land for past contamination.
  aliases: [Phase I ESA, Phase II ESA, site contamination]
  broader: [Environmental impact assessment]
  requires: [Environmental monitoring]
- name: Ecotoxicology
  description: How pollutants harm wildlife and ecosystems.
  aliases: [environmental toxicology, aquatic toxicology, bioaccumulation]
  broader: [Environmental pollution]
  requires: [Ecology, Chemistry]
- name: Water conservation
  description: Reducing the use and waste of water.
  aliases: [water use efficiency, drought-tolerant, water efficiency, drought management]
  broader: [Natural resource management]
- name: Protected area management
  description: Looking after parks, reserves and trails.
  aliases: [protected areas, wilderness management]
  in_context: [public lands, national parks]
  roles: [park ranger]
  broader: [Natural resource management]
- name: Spatial databases
  description: Storing and querying geographic features.
  aliases: [PostGIS, geodatabases, spatial queries, shapefiles]
  broader: [Geographic information systems]
  requires: [Geographic information systems, Databases]
- name: Web mapping
  description: Publishing interactive maps online.
  aliases: [web GIS, Mapbox, ArcGIS Online, OpenLayers, OpenStreetMap]
  broader: [Cartography]
  requires: [Geographic information systems]
- name: Geospatial programming
  description: Automating map and location analysis with code.
  aliases: [ArcPy, GeoPandas, GDAL, GIS programming]
  broader: [Geographic information systems]
  requires: [Geographic information systems, Programming]
- name: Terrain analysis
  description: Deriving slopes and drainage from elevation data.
  aliases: [digital elevation models, digital terrain models, topographic analysis]
  broader: [Spatial analysis]
  requires: [Geographic information systems]
- name: Map reading
  description: Finding places and routes on maps.
  aliases: [topographic maps, street maps, map interpretation, read maps, reading maps, land navigation]
  broader: [Cartography]
- name: Hydrologic cycle
  description: How water moves between land, sea and air.
  aliases: [water cycle, ecohydrology]
  broader: [Hydrology]
- name: Boundary layer meteorology
  description: The air nearest the ground and its turbulence.
  aliases: [micrometeorology, atmospheric boundary layer, land-atmosphere interactions]
  broader: [Meteorology]
  requires: [Atmospheric dynamics]
- name: Marine geology
  description: The rocks and sediments of the sea floor.
  aliases: [seafloor mapping, bathymetry, marine sediments]
  broader: [Oceanography]
  requires: [Geology]
- name: Land cover analysis
  description: Mapping how land is covered and changing.
  aliases: [land cover, land use change, NDVI, Landsat]
  broader: [Remote sensing]
  requires: [Remote sensing]
- name: Marine conservation
  description: Protecting ocean life and habitats.
  aliases: [marine protected areas, ocean conservation, marine pollution, marine policy]
  broader: [Natural resource management]
  requires: [Ecology]
- name: Environmental permitting
  description: Obtaining and keeping permits for regulated activities.
  aliases: [environmental permits, air permits, Title V, discharge permits]
  broader: [Environmental compliance]
  requires: [Environmental policy]
- name: Hydrology
  description: How water moves over and under the land.
  aliases: [hydrologic, hydrological, surface water hydrology, watershed hydrology]
  roles: [hydrologist]
  broader: [Earth science]
- name: Water quality
  description: Measuring and protecting the condition of water.
  aliases: [water quality monitoring, water sampling, water testing]
  roles: [water treatment operator, water quality specialist]
  broader: [Environmental science]
- name: Water resources management
  description: Sharing and planning supplies of fresh water.
  aliases: [water management, water policy, water rights]
  in_context: [water resources]
  roles: [water resource specialist, water resources planner]
  broader: [Natural resource management]
- name: Air quality
  description: Measuring and managing pollution in the air.
  aliases: [air pollution, air monitoring, air quality monitoring]
  roles: [air quality specialist, air quality engineer]
  broader: [Environmental science]
- name: Environmental remediation
  description: Cleaning up polluted soil and water.
  aliases: [site remediation, soil remediation, groundwater remediation, bioremediation, contaminated sites, brownfields]
  roles: [remediation engineer]
  broader: [Environmental engineering]
- name: Hazardous waste management
  description: Storing, moving and disposing of dangerous waste lawfully.
  aliases: [hazardous waste, RCRA]
  broader: [Environmental compliance]
- name: Life cycle assessment
  description: Adding up a product's effects on the environment.
  aliases: [life cycle analysis]
  broader: [Sustainability]
- name: Circular economy
  description: Designing waste out of making and using things.
  aliases: [industrial ecology]
  broader: [Sustainability]
- name: Photogrammetry
  description: Measuring land and objects from photographs.
  aliases: [aerial photographs, aerial photography, aerial photo interpretation]
  roles: [photogrammetrist]
  broader: [Remote sensing]
- name: ERDAS IMAGINE
  description: Software for analysing satellite images.
  kind: tool
  aliases: [ERDAS]
  broader: [Remote sensing]
- name: Google Earth Engine
  description: A cloud service for analysing satellite images.
  kind: tool
  broader: [Remote sensing]
- name: Planning methods
  description: Population, economic and land use analysis for city and regional plans.
  aliases: [planning research methods, quantitative methods in planning, planning analysis methods]
  broader: [Urban planning]
  requires: [Statistics]
- name: Planning law
  description: The law of zoning, subdivision, takings and land use regulation.
  aliases: [land use controls]
  broader: [Urban planning]
- name: Environmental planning
  description: Planning land use to protect natural resources and avoid hazards.
  aliases: [ecological planning, environmental planning and management]
  broader: [Urban planning]
- name: Atmospheric thermodynamics
  description: Moist air, stability, adiabatic processes and soundings in the atmosphere.
  aliases: [thermodynamics of the atmosphere, meteorological thermodynamics]
  broader: [Meteorology]
  requires: [Calculus, General physics]
- name: Planning history and theory
  description: The history, theory and ethics of city and regional planning.
  aliases: [history of urban planning, history of city planning]
  broader: [Urban planning]
